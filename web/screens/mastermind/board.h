#pragma once

#include <span>

#include "web/screens/mastermind/pegs.h"
#include "web/widgets/flow.h"

namespace tippstube {

struct BoardView {
  mastermind::Rules rules{};
  std::span<const mastermind::Turn> turns{};
  float last_pins_shown = 1;
  std::span<const int> conflicts{};

  const Draft* draft = nullptr;  // none once the game is over
  int draft_row = 0;
  std::optional<mastermind::Pins>
      draft_pins{};  // while the player gives the answers; otherwise there is a lock
  EditDraft edit{};
  ui::Action hold{};

  std::string row_action{};  // what choosing a played row does; empty if nothing
  std::function<void(int row)> choose_row{};
};

// Rows are sized for the area's `usual_height`. With `follows`, it scrolls to the row that matters now.
void draw_board(ui::Ui& ui, ui::Rect area, float usual_height, const BoardView& view, bool follows);

}  // namespace tippstube
