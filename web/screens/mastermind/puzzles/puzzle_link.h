// A puzzle is known by the query of its link: puzzle=LEVEL-SEED or given=ROWS, and its shape.
#pragma once

#include "core/mastermind/training.h"
#include "core/query.h"
#include "core/result.h"
#include "web/text/locale.h"

namespace tippstube {

struct LinkedPuzzle {
  std::string id;
  mastermind::Puzzle puzzle;  // of level 0 for given rows, which more than one code may fit
  std::optional<Day> day{};   // if it is that day's
};

Query parts_of(mastermind::Shape shape);
std::string puzzle_id(const mastermind::PuzzleName& name);
std::string puzzle_id(mastermind::Shape shape, std::span<const mastermind::Turn> given);

bool asks_for_puzzle(const Query& link);
// The refusal says what is wrong with the link.
Result<LinkedPuzzle, std::string> read_puzzle(const Locale& say, const Query& link);

}  // namespace tippstube
