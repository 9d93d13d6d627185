// Played rows on paper.
#pragma once

#include <span>

#include "core/mastermind/rules.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A backdrop for what is being talked about.
void draw_highlight(ui::Ui& ui, ui::Rect rect);

// For a panel, which hides the board.
ui::Box turn_box(const Locale& say, int row, const mastermind::Turn& turn);
void draw_turns(ui::Flow& flow, std::span<const mastermind::Turn> turns);

}  // namespace tippstube
