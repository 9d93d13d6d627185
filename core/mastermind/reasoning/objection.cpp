#include "core/mastermind/reasoning/objection.h"

namespace tippstube::mastermind {

std::optional<Objection> objection_to(std::span<const Turn> turns, const Code& guess) {
  std::optional<Objection> first;
  for (int row = 0; row < std::ssize(turns); ++row) {
    const Objection objection{row, turns[row].guess == guess, score(guess, turns[row].guess)};
    if (objection.would_show == turns[row].pins) continue;
    if (objection.repeats) return objection;
    if (!first) first = objection;
  }
  return first;
}

}  // namespace tippstube::mastermind
