#include "core/mastermind/puzzles/puzzle.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/mastermind/reasoning/deduction.h"
#include "core/mastermind/reasoning/explain.h"
#include "tests/core/mastermind/reasoning_games.h"

namespace tippstube::mastermind {
namespace {

void expect_sound(const Puzzle& puzzle) {
  EXPECT_EQ(list_candidates(puzzle.shape, puzzle.turns, 2), std::vector{puzzle.code});
  for (int row = 0; row < std::ssize(puzzle.turns); ++row) {
    std::vector<Turn> others = puzzle.turns;
    others.erase(others.begin() + row);
    EXPECT_EQ(list_candidates(puzzle.shape, others, 2).size(), 2U) << "row " << row << " is needless";
    EXPECT_NE(puzzle.turns[row].guess, puzzle.code);
  }
  int hardest = 0;
  for (const Step& step : explain(puzzle.shape, puzzle.turns)) {
    hardest = std::max(hardest, level_of(step.rule));
    EXPECT_NE(step.rule, Rule::too_long);
  }
  EXPECT_EQ(hardest, puzzle.level);
}

TEST(Puzzle, EveryLevelHasOneCodeAndNoNeedlessRow) {
  for (const auto& [shape, seeds] :
       {std::pair{standard_shape, 8}, {classic_shape, 8}, {{4, 10, false}, 1}, {{5, 8, true}, 1}}) {
    for (int level = 1; level <= max_level; ++level) {
      for (int seed = 0; seed < seeds; ++seed) {
        const std::optional<Puzzle> puzzle = make_puzzle(shape, level, std::to_string(seed));
        ASSERT_TRUE(puzzle);
        EXPECT_EQ(puzzle->level, level);
        expect_sound(*puzzle);
      }
    }
  }
}

TEST(Puzzle, IsRefusedWhereThereIsNone) {
  EXPECT_FALSE(make_puzzle({2, 2, false}, 3, "a"));
  EXPECT_FALSE(make_puzzle(standard_shape, 0, "a"));
  EXPECT_FALSE(make_puzzle(standard_shape, 5, "a"));
}

}  // namespace
}  // namespace tippstube::mastermind
