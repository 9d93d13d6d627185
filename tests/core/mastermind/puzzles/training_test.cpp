#include "core/mastermind/puzzles/training.h"

#include <gtest/gtest.h>

#include "core/base/chance.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/reasoning/explain.h"

namespace tippstube::mastermind {
namespace {

TEST(Training, TheDailyPuzzleGrowsHarderThroughTheWeek) {
  const Day monday = day_of({2026, 3, 30});
  std::vector<int> levels;
  for (Day day = monday; day <= monday + 7; ++day) levels.push_back(daily_puzzle(day).level);
  EXPECT_EQ(levels, (std::vector{1, 1, 2, 2, 3, 3, 4, 1}));
}

TEST(Training, EveryDayHasItsPuzzle) {
  for (Day day = day_of({2026, 12, 1}); day < day_of({2027, 3, 1}); ++day) {
    const PuzzleName name = daily_puzzle(day);
    EXPECT_TRUE(make_puzzle(name.shape, name.level, name.seed)) << iso_date(day);
  }
}

TEST(Training, EachPuzzleOfTheCourseUsesItsChaptersTechnique) {
  for (int index = 0; index < std::ssize(course()) * puzzles_in_a_chapter; ++index) {
    const PuzzleName name = course_puzzle(index);
    const auto puzzle = make_puzzle(name.shape, name.level, name.seed);
    ASSERT_TRUE(puzzle) << index;
    const auto is_taught = [&](const Step& step) {
      return std::ranges::count(course()[index / puzzles_in_a_chapter].rules, step.rule) > 0;
    };
    EXPECT_TRUE(std::ranges::any_of(explain(name.shape, puzzle->turns), is_taught)) << index;
  }
}

TEST(Training, TheLevelFollowsThePlayer) {
  const auto level_after = [](Standing standing, std::initializer_list<Outcome> outcomes) {
    for (const Outcome outcome : outcomes) standing = after(standing, outcome);
    return standing.level;
  };
  using enum Outcome;
  EXPECT_EQ(level_after({1}, {clean, clean, clean}), 2);
  EXPECT_EQ(level_after({1}, {clean, clean, with_trouble, clean}), 1);
  EXPECT_EQ(level_after({3}, {failed, failed}), 2);
  EXPECT_EQ(level_after({3}, {failed, clean, failed}), 3);
  EXPECT_EQ(level_after({1}, {failed, failed}), 1);
  EXPECT_EQ(level_after({max_level}, {clean, clean, clean}), max_level);
}

TEST(Candidates, CountingByRowIsCountingEachPrefix) {
  constexpr Shape shape{4, 6, true};
  Generator random(3);
  for (int game = 0; game < 20; ++game) {
    const Code secret = code_at(shape, random.below(code_count(shape)));
    std::vector<Turn> turns;
    std::vector<int> counts{code_count(shape)};
    for (int row = 0; row < 8; ++row) {
      const Code guess = code_at(shape, random.below(code_count(shape)));
      turns.push_back({guess, score(secret, guess)});
      counts.push_back(count_candidates(shape, turns));
    }
    EXPECT_EQ(count_by_row(shape, turns), counts);
  }
}

}  // namespace
}  // namespace tippstube::mastermind
