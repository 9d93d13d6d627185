// The player knows the code, or sits at a real board, and enters the pins.
// Answers that contradict each other are kept, so that any of them can be corrected.
#pragma once

#include <vector>

#include "core/base/result.h"
#include "core/mastermind/rules.h"

namespace tippstube::mastermind {

struct Breaker {
  Shape shape = standard_rules.shape;
  std::vector<Turn> turns{};

  bool is_solved() const;
  bool operator==(const Breaker&) const = default;
};

enum class AnswerRefusal { too_many_pins, unresolved_conflict, already_solved, board_full };

constexpr bool fits_on_board(Shape shape, Pins pins) {
  return pins.black >= 0 && pins.white >= 0 && pins.black + pins.white <= shape.pegs;
}

Result<Breaker, AnswerRefusal> add_answer(Breaker breaker, const Turn& turn);

// The row must exist.
Result<Breaker, AnswerRefusal> correct_answer(Breaker breaker, int row, const Turn& turn);

}  // namespace tippstube::mastermind
