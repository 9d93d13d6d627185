#pragma once

#include "core/profile/format.h"
#include "core/records.h"
#include "web/text/magic_seven.h"
#include "web/widgets/flow.h"

namespace tippstube {

struct WheelSave {
  static constexpr int version = 1;
  static constexpr Phrase merging = text::merging_wheel;
  static constexpr Euros usual_stake = 10;

  magic_seven::Table table{};
  Euros stake = usual_stake;
  magic_seven::Statistics put_by{};  // by a reset

  void describe(Archive& archive) {
    archive.object("table", [&] { tippstube::describe(archive, table); });
    archive.number("stake", stake, 0, magic_seven::max_balance);
    archive.object("putBy", [&] { tippstube::describe(archive, put_by); });
  }

  void merge(const WheelSave& other) { table = merged(table, other.table); }

  std::vector<ui::Figure> summary(const Locale& say) const {
    return {{say(text::spins), say.number(table.statistics.spins())},
            {say(text::balance), say.euros(table.balance)}};
  }
};

}  // namespace tippstube
