// Mastermind's parts of a link. Those of a puzzle are in puzzle_link.h.
#pragma once

#include "core/base/calendar.h"
#include "core/base/link_reader.h"
#include "core/mastermind/boards.h"

namespace tippstube::mastermind {

// The name of the fault for parts that are each right, but make no shape together.
inline constexpr std::string_view impossible_shape = "shape";

// Nothing if the link names none. What it leaves out is Standard's.
std::optional<Rules> read_rules(LinkReader& link);
Query parts_of(Shape shape);
Query parts_of(Rules rules);

struct Link {
  std::optional<Challenge> challenge{};
  std::optional<Day> daily{};
  std::optional<Board> board{};
  std::optional<Rules> rules{};
};
Link read_link(LinkReader& link);

bool asks_for_puzzle(const Query& link);

// Those of the first free game. Beside a puzzle, the rules in a link are the puzzle's.
Rules first_rules(const Query& link);

// Codes, by those rules.
Draws read_draws(const Query& link, std::string_view draws);

}  // namespace tippstube::mastermind
