#include "core/mastermind/coach.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/mastermind/candidates.h"
#include "core/mastermind/input.h"
#include "core/mastermind/solver/engine.h"
#include "tests/core/mastermind/positions.h"

namespace tippstube::mastermind {
namespace {

constexpr Shape standard{4, 6, false};
constexpr Shape super{5, 8, true};
constexpr double ample = 1;  // while the clock stands still

Position game(Shape shape, std::string_view secret, const std::vector<std::string_view>& guesses,
              bool hard = false) {
  return after_guesses({shape, hard}, secret, guesses);
}

// A millisecond passes with each report, so time is a measure of work.
struct FakeClock {
  double now = 0;
  std::vector<double> shares{};

  JobControl control() {
    return {[this](double share) {
              now += 0.001;
              shares.push_back(share);
              return true;
            },
            [this] { return now; }};
  }
};

void expect_consistent(const Position& position, const std::vector<ReviewRow>& rows) {
  ASSERT_EQ(rows.size(), position.turns.size());
  int before = code_count(position.shape);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const ReviewRow& row = rows[index];
    EXPECT_EQ(row.before, before);
    EXPECT_EQ(row.played.guess, position.turns[index].guess);
    EXPECT_GE(row.played.total, row.best.total);
    EXPECT_GE(row.best.total, 2 * row.before - 1);
    before = row.after;
  }
  EXPECT_EQ(before, count_candidates(position.shape, position.turns));
}

TEST(Hint, IsExactInStandard) {
  const Hint opening = Engine().hint({standard}, ample, {});
  EXPECT_EQ(opening.candidates, 360);
  EXPECT_EQ(code_text(opening.best.guess), "1234");
  EXPECT_EQ(opening.best.total, 1446);
  EXPECT_TRUE(opening.best.exact);
  const Hint second = Engine().hint(game(standard, "3215", {"1234"}), ample, {});
  EXPECT_EQ(second.candidates, 72);
  EXPECT_EQ(second.best.total, 225);
  EXPECT_TRUE(second.best.exact);
}

TEST(Hint, PrefersTheLowestCodeThatMayWin) {
  const Position position = game(standard, "3215", {"1234", "3125"});
  const Hint hint = Engine().hint(position, ample, {});
  EXPECT_EQ(hint.best.total, 6);
  EXPECT_EQ(hint.best.guess, list_candidates(standard, position.turns, 1).front());
}

TEST(Hint, FitsAllAnswersInHardMode) {
  Position position = game({4, 6, true}, "1116", {"1112"});
  const Hint free = Engine().hint(position, ample, {});
  position.hard = true;
  const Hint hard = Engine().hint(position, ample, {});
  EXPECT_TRUE(row_ruling_out(position.turns, free.best.guess));
  EXPECT_FALSE(row_ruling_out(position.turns, hard.best.guess));
  EXPECT_GT(hard.best.total, free.best.total);
  EXPECT_TRUE(hard.best.exact);
}

TEST(Hint, EstimatesCloselyWithNoTime) {
  const std::vector<std::pair<Shape, double>> optima{
      {standard, 1446}, {{4, 6, true}, 5625}, {{4, 7, true}, 11228}, {{4, 10, false}, 26274}};
  for (const auto& [shape, optimum] : optima) {
    const Hint hint = Engine().hint({shape}, 0, {});
    EXPECT_FALSE(hint.best.exact);
    EXPECT_NEAR(static_cast<double>(hint.best.total) / optimum, 1, 0.04);
  }
}

TEST(Hint, KeepsToItsBudget) {
  FakeClock clock;
  const Hint hint = Engine().hint({super, true}, 0.1, clock.control());
  EXPECT_LT(clock.now, 0.11);
  EXPECT_FALSE(hint.best.exact);
  EXPECT_NEAR(static_cast<double>(hint.best.total) / hint.candidates, 5.4, 0.3);
  EXPECT_TRUE(std::ranges::is_sorted(clock.shares));
  EXPECT_LE(clock.shares.back(), 1);
}

// Wherever the search is cut short, what it gives is either proved or labelled.
TEST(Hint, IsExactOnlyWhenProved) {
  const Position position = game({4, 6, true}, "3456", {"1123"});
  const RatedGuess best = Engine().hint(position, ample, {}).best;
  int estimates = 0;
  RatedGuess found;
  for (int milliseconds = 1; milliseconds < 10'000; milliseconds += 1 + milliseconds / 4) {
    FakeClock clock;
    found = Engine().hint(position, milliseconds / 1000.0, clock.control()).best;
    if (found.exact) break;
    ++estimates;
  }
  ASSERT_TRUE(found.exact) << "no budget was enough for a proof";
  EXPECT_EQ(found.guess, best.guess);
  EXPECT_EQ(found.total, best.total);
  EXPECT_GT(estimates, 3);
}

TEST(Hint, ProvesNothingFalseWhenTheClockJumps) {
  const Position position = game({4, 6, true}, "3456", {"1123"});
  int readings = 0;
  const auto hint_with_jump_at = [&](int jump) {
    readings = 0;
    return Engine().hint(position, ample, {.seconds = [&] { return ++readings == jump ? ample : 0; }}).best;
  };
  const RatedGuess best = hint_with_jump_at(0);
  ASSERT_TRUE(best.exact);
  const int all_readings = readings;
  int proofs = 0;
  int estimates = 0;
  for (int jump = 1; jump <= all_readings; jump += 1 + jump / 20) {
    const RatedGuess found = hint_with_jump_at(jump);
    ++(found.exact ? proofs : estimates);
    EXPECT_TRUE(!found.exact || found.total == best.total) << jump;
  }
  EXPECT_GT(proofs, 0);
  EXPECT_GT(estimates, 0);
}

TEST(Hint, StopsWhenCancelled) {
  int reports = 0;
  const Hint hint = Engine().hint({{5, 7, true}}, ample, {[&](double) { return ++reports < 50; }});
  EXPECT_EQ(reports, 50);
  EXPECT_FALSE(hint.best.exact);
}

TEST(Hint, GivesALegalGuessForEveryShape) {
  for (int pegs = min_pegs; pegs <= max_pegs; ++pegs) {
    for (const int colours : {min_colours, pegs, max_colours}) {
      for (const bool repeats : {false, true}) {
        const Shape shape{pegs, colours, repeats};
        if (find_fault({shape})) continue;
        const Code guess = code_at(shape, code_count(shape) / 7);
        const Position position{shape, false, {{guess, score(code_at(shape, code_count(shape) / 2), guess)}}};
        FakeClock clock;
        const Hint hint = Engine().hint(position, 0.02, clock.control());
        EXPECT_EQ(hint.candidates, count_candidates(shape, position.turns));
        EXPECT_TRUE(read_code(shape, code_text(hint.best.guess)));
        EXPECT_GE(hint.best.total, 2 * hint.candidates - 1);
      }
    }
  }
}

TEST(Review, RatesTheWorkedGame) {
  const Position position = game(standard, "3215", {"1234", "3125", "3214", "2341", "3241", "3214", "3215"});
  const std::vector<ReviewRow> rows = Engine().review(position, ample, {});
  expect_consistent(position, rows);
  std::vector<std::array<std::int64_t, 3>> figures;
  for (const ReviewRow& row : rows) {
    EXPECT_TRUE(row.is_exact());
    figures.push_back({row.before, row.best.total, row.played.total});
  }
  EXPECT_EQ(figures,
            (decltype(figures){
                {360, 1446, 1446}, {72, 225, 237}, {3, 6, 7}, {1, 1, 2}, {1, 1, 2}, {1, 1, 2}, {1, 1, 1}}));
  EXPECT_DOUBLE_EQ(rows[1].cost(), 12.0 / 72);
  EXPECT_DOUBLE_EQ(rows[0].luck, 1446.0 / 360 - (1 + 225.0 / 72));
  EXPECT_DOUBLE_EQ(rows[1].luck, 237.0 / 72 - (1 + 6.0 / 3));
  EXPECT_DOUBLE_EQ(accuracy(rows), (1446.0 / 360) / (1446.0 / 360 + 12.0 / 72 + 1.0 / 3 + 3));
}

TEST(Review, AccountsForEveryGuessBySkillAndLuck) {
  for (const bool hard : {false, true}) {
    const std::vector<ReviewRow> rows =
        Engine().review(game(standard, "3215", {"1234", "3125", "3215"}, hard), ample, {});
    double guesses = static_cast<double>(rows[0].best.total) / rows[0].before;
    for (const ReviewRow& row : rows) guesses += row.cost() - row.luck;
    EXPECT_NEAR(guesses, 3, 1e-9);
  }
}

TEST(Review, TakesUnfinishedGames) {
  const std::vector<ReviewRow> rows = Engine().review(game(standard, "3215", {"1234"}), ample, {});
  ASSERT_EQ(rows.size(), 1);
  EXPECT_DOUBLE_EQ(rows[0].luck, 1446.0 / 360 - (1 + 225.0 / 72));
  EXPECT_DOUBLE_EQ(accuracy(rows), 1);
  EXPECT_TRUE(Engine().review({standard}, ample, {}).empty());
  EXPECT_DOUBLE_EQ(accuracy({}), 1);
}

TEST(Review, KeepsToItsBudgetInALongGame) {
  std::vector<std::string_view> guesses(497, "11111");
  guesses.insert(guesses.end(), {"22334", "56678", "38562"});
  const Position position = game(super, "83526", guesses);
  FakeClock clock;
  const std::vector<ReviewRow> rows = Engine().review(position, 0.3, clock.control());
  EXPECT_LT(clock.now, 0.32);
  EXPECT_TRUE(std::ranges::is_sorted(clock.shares));
  expect_consistent(position, rows);
  EXPECT_FALSE(rows[0].is_exact());
  EXPECT_GT(rows[0].cost(), 0.3);
  EXPECT_DOUBLE_EQ(rows[1].cost(), 1);
  EXPECT_DOUBLE_EQ(rows[1].luck, 0);
}

TEST(Review, StaysConsistentWhereverTimeRunsOut) {
  const Position position = game({4, 6, true}, "3456", {"1122", "1344", "3526", "3456"});
  for (const double budget : {0.0, 0.01, 0.03, 0.06, 0.12}) {
    FakeClock clock;
    expect_consistent(position, Engine().review(position, budget, clock.control()));
  }
  expect_consistent(position, Engine().review(position, ample, {[](double) { return false; }}));
}

TEST(LastRow, OnlyAPossibleCodeIsBest) {
  Position position = game({4, 6, true}, "1116", {"1112", "1111", "1112"});
  EXPECT_TRUE(row_ruling_out(position.turns, Engine().hint(position, ample, {}).best.guess));
  position.rows = 4;
  EXPECT_EQ(code_text(Engine().hint(position, ample, {}).best.guess), "1113");

  for (const auto& [last, cost] : {std::pair{"1115", 0.0}, {"3454", 1.0}}) {
    position.turns = game(position.shape, "1116", {"1112", "1111", "1112", last}).turns;
    const ReviewRow row = Engine().review(position, ample, {}).back();
    EXPECT_DOUBLE_EQ(row.cost(), cost);
    EXPECT_FALSE(row_ruling_out(std::span(position.turns).first(3), row.best.guess));
  }
}

TEST(Review, NoOpeningWithoutRepeatsCostsAnything) {
  for (const char* opening : {"098765", "246801", "135792"}) {
    FakeClock clock;
    EXPECT_EQ(Engine().review(game({6, 10, false}, "654321", {opening}), 0, clock.control())[0].cost(), 0);
  }
}

}  // namespace
}  // namespace tippstube::mastermind
