#pragma once

#include <functional>

#include "core/mastermind/saved/open_row.h"

namespace tippstube {

// A board as it stands. Its owner sets it after every change. The row editor, the notes and the tutor only
// read it, and hand a changed row back, so none of them cares where it is kept.
struct BoardState {
  mastermind::Position position{};
  mastermind::OpenRow open{};
  bool is_over = false;
  bool is_secret = false;  // the open row is a code that must not be spoken

  mastermind::Shape shape() const { return position.shape; }
  const std::vector<mastermind::Turn>& turns() const { return position.turns; }
  // For Screen::round.
  std::string round() const { return std::to_string(turns().size()) + (is_over ? "." : ""); }
};

enum class Help { none, taken };
using KeepRow = std::function<void(const mastermind::OpenRow&, Help)>;

}  // namespace tippstube
