#pragma once

#include "core/profile/format.h"
#include "core/records.h"
#include "core/typed_text.h"
#include "web/text/joker.h"
#include "web/widgets/flow.h"

namespace tippstube {

struct JokerSave {
  static constexpr int version = 1;
  static constexpr Phrase merging = text::merging_joker;

  joker::Game game{};
  std::string entry{};     // whatever was typed, judged only when it is played
  joker::Ledger put_by{};  // by a reset

  void describe(Archive& archive) {
    archive.object("game", [&] { tippstube::describe(archive, game); });
    archive.text("entry", entry);
    archive.require("entry", [&] { return excerpt(entry, max_input_length + 1) == entry; });
    archive.counts("putBy", put_by.tickets_by_matches, max_count);
  }

  void merge(const JokerSave& other) { game = merged(game, other.game); }

  std::vector<ui::Figure> summary(const Locale& say) const {
    return {{say(text::joker_tickets), say.number(game.ledger.tickets())}};
  }
};

}  // namespace tippstube
