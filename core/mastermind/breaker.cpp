#include "core/mastermind/breaker.h"

#include <algorithm>

#include "core/mastermind/candidates.h"
#include "core/mastermind/game.h"

namespace tippstube::mastermind {

bool Breaker::is_solved() const {
  return std::ranges::any_of(turns, [&](const Turn& turn) {
    return turn.pins.black == shape.pegs && !row_ruling_out(turns, turn.guess);
  });
}

Result<Breaker, AnswerRefusal> add_answer(Breaker breaker, const Turn& turn) {
  if (breaker.is_solved()) return AnswerRefusal::already_solved;
  if (std::ssize(breaker.turns) >= max_turns) return AnswerRefusal::board_full;
  if (list_candidates(breaker.shape, breaker.turns, 1).empty()) return AnswerRefusal::unresolved_conflict;
  if (!fits_on_board(breaker.shape, turn.pins)) return AnswerRefusal::too_many_pins;
  breaker.turns.push_back(turn);
  return breaker;
}

Result<Breaker, AnswerRefusal> correct_answer(Breaker breaker, int row, const Turn& turn) {
  if (!fits_on_board(breaker.shape, turn.pins)) return AnswerRefusal::too_many_pins;
  breaker.turns[row] = turn;
  return breaker;
}

}  // namespace tippstube::mastermind
