// The cloth: each field lies under the numbers that it covers.
#pragma once

#include <functional>

#include "core/magic_seven/table.h"
#include "web/widgets/ui.h"

namespace tippstube {

inline constexpr double payout_seconds = 1.0;

// Where things came to lie in this frame, for the chips that fly between them.
struct Spots {
  ui::Rect cloth{};
  ui::Point wheel{};
  ui::Point balance{};
};

// Shows the table's bets, or after a spin the fields that won.
void draw_fields(ui::Ui& ui, ui::Rect area, const magic_seven::Table& table,
                 std::optional<magic_seven::Field> lit, const std::function<void(magic_seven::Field)>& bet);
// Lost stakes are raked to the wheel, and winnings go to the balance.
void draw_payout(ui::Painter& paint, const Spots& spots, const magic_seven::Round& round, double seconds);

// The field that is pointed at or has the focus.
std::optional<magic_seven::Field> field_with_attention(const ui::Ui& ui);

}  // namespace tippstube
