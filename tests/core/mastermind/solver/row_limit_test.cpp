// Hints and reviews on a board whose rows may run out.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/base/chance.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/coach.h"
#include "core/mastermind/input.h"
#include "core/mastermind/solver/engine.h"
#include "core/mastermind/solver/solve.h"
#include "tests/core/mastermind/plain_rows.h"

namespace tippstube::mastermind {
namespace {

constexpr Shape standard{4, 6, false};
constexpr Shape classic{4, 6, true};
constexpr double ample = 1;  // while the clock stands still

Position game(Shape shape, int rows, std::string_view secret, const std::vector<std::string_view>& guesses) {
  return after_guesses({.shape = shape, .rows = rows}, secret, guesses);
}

// Says whether the rows made the hint another than the quickest guess.
bool expect_plain_hint(PlainRows& plain, const Position& position) {
  const CodeList codes = candidates_of(position);
  const int rows = *rows_left_at(position, position.turns.size());
  const Code guess = plain.best_guess(codes, rows);
  const PlainRows::Rating best = plain.after(codes, guess, rows);
  const Hint hint = Engine().hint(position, ample, {});
  EXPECT_EQ(code_text(hint.best.guess), code_text(guess));
  EXPECT_EQ(hint.best.total, best.total);
  EXPECT_EQ(hint.best.misses, best.misses);
  EXPECT_TRUE(hint.best.exact);
  const solver::Solution quickest = *solver::solve({position}, {});
  EXPECT_EQ(hint.rows_are_short,
            plain.after(codes, quickest.guess, rows) != (PlainRows::Rating{0, quickest.total}));
  return guess != quickest.guess;
}

// Random positions with so many rows played and left. Gives in how many the rows changed the hint.
int compare_positions(Shape shape, bool hard, int played, int rows_left, int count) {
  PlainRows plain(shape, hard);
  Generator generator(code_count(shape) + rows_left);
  const auto random_code = [&] { return code_at(shape, generator.below(code_count(shape))); };
  int changed = 0;
  for (int round = 0; round < count; ++round) {
    Position position{shape, hard, {}, played + rows_left};
    const Code secret = random_code();
    while (std::ssize(position.turns) < played) {
      const Code guess = random_code();
      position.turns.push_back({guess, score(secret, guess)});
    }
    SCOPED_TRACE(testing::Message() << code_count(shape) << " codes, hard " << hard << ", " << rows_left
                                    << " rows left, round " << round);
    changed += expect_plain_hint(plain, position) ? 1 : 0;
  }
  return changed;
}

TEST(RowLimit, HintsAgreeWithAPlainSearchInSmallGames) {
  for (const Shape shape : {Shape{2, 7, true}, {2, 6, false}, {3, 3, true}, {3, 4, false}, {4, 4, false}}) {
    for (const bool hard : {false, true}) {
      for (const int rows_left : {2, 3, 4}) {
        compare_positions(shape, hard, 0, rows_left, 1);
        compare_positions(shape, hard, 1, rows_left, 3);
      }
    }
  }
}

TEST(RowLimit, HintsAgreeWithAPlainSearchLateInLargerGames) {
  EXPECT_GT(compare_positions(standard, false, 2, 2, 25), 0);
  EXPECT_GT(compare_positions({3, 7, true}, false, 2, 3, 8), 0);
}

// Three codes are left, and none of them tells the other two apart.
TEST(RowLimit, ASureWinComesBeforeAQuickOne) {
  const Hint roomy = Engine().hint(game(standard, 5, "1254", {"1234", "1235"}), ample, {});
  EXPECT_EQ(code_text(roomy.best.guess), "1254");
  EXPECT_FALSE(roomy.rows_are_short);
  const Hint pressed = Engine().hint(game(standard, 4, "1254", {"1234", "1235"}), ample, {});
  EXPECT_EQ(code_text(pressed.best.guess), "1345");
  EXPECT_EQ(pressed.best.misses, 0);
  EXPECT_TRUE(pressed.rows_are_short);
}

// Knuth showed that five rows are enough for Classic.
TEST(RowLimit, ClassicNeedsFiveRows) {
  const RatedGuess in_five = Engine().hint({.shape = classic, .rows = 5}, ample, {}).best;
  EXPECT_EQ(in_five.misses, 0);
  EXPECT_EQ(in_five.total, 5626);
  EXPECT_GT(Engine().hint({.shape = classic, .rows = 4}, ample, {}).best.misses, 0);
}

TEST(RowLimit, FollowingTheHintsWinsAsOftenAsTheFirstOneSays) {
  const Position start{.shape = {3, 6, true}, .rows = 4};
  std::map<std::vector<Pins>, Code> hints;  // by the answers so far
  int lost = 0;
  for (const Code& secret : candidates_of(start)) {
    Position position = start;
    std::vector<Pins> answers;
    while (rows_left_at(position, answers.size()) > 0 &&
           (answers.empty() || position.turns.back().guess != secret)) {
      if (!hints.contains(answers)) hints[answers] = Engine().hint(position, ample, {}).best.guess;
      position.turns.push_back({hints[answers], score(secret, hints[answers])});
      answers.push_back(position.turns.back().pins);
    }
    lost += position.turns.back().guess == secret ? 0 : 1;
  }
  EXPECT_GT(lost, 0);
  EXPECT_EQ(lost, Engine().hint(start, ample, {}).best.misses);
}

TEST(RowLimit, TheReviewChargesAQuickGuessThatRisksTheGame) {
  const ReviewRow risky =
      Engine().review(game(standard, 4, "1254", {"1234", "1235", "1254"}), ample, {}).back();
  EXPECT_EQ(code_text(risky.best.guess), "1345");
  EXPECT_EQ(risky.played.misses, 1);
  EXPECT_DOUBLE_EQ(risky.cost(), 1.0 / 3);
  const ReviewRow sure =
      Engine().review(game(standard, 4, "1254", {"1234", "1235", "1345"}), ample, {}).back();
  EXPECT_EQ(sure.played.misses, 0);
  EXPECT_DOUBLE_EQ(sure.cost(), 0);
}

TEST(RowLimit, LuckIsMeasuredByTotalsThatRespectTheRows) {
  const std::vector<ReviewRow> rows = Engine().review(game(standard, 4, "3215", {"1234", "3125"}), ample, {});
  const auto mean = [](const ReviewRow& row) { return static_cast<double>(row.best.total) / row.before; };
  EXPECT_EQ(rows[0].best.total, Engine().hint({.shape = standard, .rows = 4}, ample, {}).best.total);
  EXPECT_NEAR(mean(rows[0]) - rows[0].luck, 1 + mean(rows[1]), 1e-9);
}

TEST(RowLimit, OnlyAHitIsLuckInTheLastRow) {
  const auto luck = [](std::string_view last) {
    return Engine().review(game(standard, 4, "3215", {"1234", "1234", "1234", last}), ample, {}).back().luck;
  };
  EXPECT_DOUBLE_EQ(luck("3125"), 0);
  EXPECT_DOUBLE_EQ(luck("3215"), 71.0 / 72);
}

TEST(RowLimit, AnEstimateStillKnowsItsChanceInTwoRows) {
  const Position position = game({5, 8, true}, 4, "87654", {"11234", "56277"});
  double now = 0;
  const Hint hint = Engine().hint(position, ample, {.seconds = [&] { return now += 0.002; }});
  EXPECT_FALSE(hint.best.exact);
  EXPECT_TRUE(hint.rows_are_short);
  EXPECT_EQ(hint.candidates - hint.best.misses,
            std::ssize(split_candidates(position.shape, position.turns, hint.best.guess)));
}

TEST(RowLimit, TheReviewNeverRatesAGuessBelowItself) {
  const auto ticking = [](double& now, double tick) {
    return JobControl{.seconds = [&now, tick] { return now += tick; }};
  };
  for (const char* secret : {"3456", "6611", "2545", "1464"}) {
    for (const double tick : {0.01, 0.03, 0.1}) {
      Position position = game(classic, 4, secret, {"1123", "1123"});
      const Code guess = Engine().hint(position, ample, {}).best.guess;
      position.turns.push_back({guess, score(*read_code(classic, secret), guess)});
      double now = 0;
      for (const ReviewRow& row : Engine().review(position, ample, ticking(now, tick)))
        EXPECT_TRUE(row.played.guess != row.best.guess || row.cost() == 0) << secret << ' ' << tick;
    }
  }
}

// Wherever the search is cut short, the hint is the quickest guess with no claim about rows, or the proved
// one.
TEST(RowLimit, ClaimsNothingUnproved) {
  const Position position = game(classic, 4, "3456", {"1123"});
  const int fewest = Engine().hint(position, ample, {}).best.misses;
  int unproved = 0;
  for (int looks = 1;; looks += 1 + looks / 4) {
    int readings = 0;
    const Hint hint =
        Engine().hint(position, ample, {.seconds = [&] { return ++readings > looks ? ample : 0; }});
    EXPECT_EQ(hint.best.misses, hint.rows_are_short ? fewest : 0);
    if (hint.rows_are_short) break;
    EXPECT_FALSE(hint.best.exact);
    ++unproved;
  }
  EXPECT_GT(unproved, 3);
}

}  // namespace
}  // namespace tippstube::mastermind
