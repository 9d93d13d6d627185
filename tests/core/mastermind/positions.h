// Mastermind positions for the solver's and the coach's tests.
#pragma once

#include <string_view>
#include <vector>

#include "core/mastermind/candidates.h"
#include "core/mastermind/coach.h"
#include "core/mastermind/input.h"

namespace tippstube::mastermind {

using CodeList = std::vector<Code>;

inline CodeList candidates_of(const Position& position) {
  return list_candidates(position.shape, position.turns, code_count(position.shape));
}

// The position after these guesses at the secret.
inline Position after_guesses(Position position, std::string_view secret,
                              const std::vector<std::string_view>& guesses) {
  for (const std::string_view text : guesses) {
    const Code guess = *read_code(position.shape, text);
    position.turns.push_back({guess, score(*read_code(position.shape, secret), guess)});
  }
  return position;
}

}  // namespace tippstube::mastermind
