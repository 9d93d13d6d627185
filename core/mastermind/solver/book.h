// The opening book for Super Mastermind: the proved play, and good second guesses after the other openings.
// `tippstube-calc book` writes its lines.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/mastermind/coach.h"

namespace tippstube::mastermind::solver {

inline constexpr Shape book_shape{5, 8, true};
// Sets up to this size are left to the search, which proves them.
inline constexpr int most_codes_beyond_book = 100;

struct BookLine {
  std::string_view rows;  // as on the command line
  std::string_view guess;
  int total;
  int depth;
  // No play after its guess has a lower total, and the first line for these rows is the best.
  bool is_proved = false;
};

// The best guess, or the given one, if its play keeps to the rows. The rows may have their colours renamed
// and their pegs reordered.
std::optional<RatedGuess> look_up(const Position& position, std::optional<Code> guess = {});

}  // namespace tippstube::mastermind::solver
