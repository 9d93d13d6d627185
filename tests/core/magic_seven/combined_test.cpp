#include "core/magic_seven/combined.h"

#include <gtest/gtest.h>

#include "core/base/typed_text.h"
#include "core/calc/command.h"
#include "core/magic_seven/best_play.h"
#include "core/magic_seven/reach.h"

namespace tippstube::magic_seven {
namespace {

using Balances = std::array<Euros, outcome_count>;  // after each outcome

double mean_chance(const CombinedPlay& play, const Balances& balances) {
  double chance = 0;
  for (const Outcome outcome : outcomes) {
    const Euros balance = balances[outcome.index()];
    chance +=
        (balance < std::ssize(play.chances) ? play.chances[balance] : 1) * outcome.weight() / total_weight;
  }
  return chance;
}

// The best of all ways to put up to so many more euros on the fields from `first` on.
double brute_force(const CombinedPlay& play, const Balances& balances, Euros euros, int first = 0) {
  double best = 0;
  for (int field = first; euros > 0 && field < field_count; ++field) {
    Balances next = balances;
    for (const Outcome outcome : outcomes) next[outcome.index()] += multiple(fields[field], outcome) - 1;
    best = std::max({best, mean_chance(play, next), brute_force(play, next, euros - 1, field)});
  }
  return best;
}

// Chances that the play's own bets reach, and that no bets improve on, are the best there are.
void expect_best(const CombinedPlay& play, Euros most_balance) {
  for (Euros balance = 1; balance <= most_balance; ++balance) {
    Balances unchanged{};
    unchanged.fill(balance);
    EXPECT_NEAR(brute_force(play, unchanged, balance), play.chances[balance], 1e-12)
        << balance << " of " << play.chances.size();
  }
}

TEST(Combined, AgreesWithBruteForce) {
  for (const Euros goal : {2, 3, 5, 7}) expect_best(*best_combined_play(goal), goal - 1);
  for (const Euros goal : {10, 17, 26, 45}) expect_best(*best_combined_play(goal), 5);
}

TEST(Combined, ItsBetsReachItsChancesBetweenSingleBetsAndAFairGame) {
  for (const Euros goal : {Euros{60}, most_complete_goal + 1}) {
    const CombinedPlay play = *best_combined_play(goal);
    const std::vector<Prospect> singles = *prospects(*best_play(goal));
    EXPECT_EQ(play.is_complete, goal <= most_complete_goal);
    int better = 0;
    for (Euros balance = 1; balance < goal; ++balance) {
      const Euros kept = balance - total_stake(play.bets[balance]);
      ASSERT_TRUE(kept >= 0 && kept < balance);
      EXPECT_NEAR(chance_after(play.chances, kept, play.bets[balance]), play.chances[balance], 1e-12);
      EXPECT_GT(play.chances[balance], singles[balance].chance - 1e-12);
      EXPECT_LT(play.chances[balance], static_cast<double>(balance) / static_cast<double>(goal));
      better += play.chances[balance] > singles[balance].chance + 1e-9 ? 1 : 0;
    }
    EXPECT_GT(better, 0);
  }
}

TEST(Combined, CanBeCancelled) {
  for (const int most_reports : {0, 100, 400}) {
    int reports = 0;
    EXPECT_FALSE(best_combined_play(100, {[&](double) { return ++reports <= most_reports; }}));
  }
}

TEST(Combined, TwoEurosBecomeTenMoreOftenWithTwoBets) {
  EXPECT_TRUE(calc::reach(split("2 10 optimal", ' '))->starts_with("probability=0.193190"));
  const std::string line = *calc::reach(split("2 10 combined", ' '));
  EXPECT_TRUE(line.starts_with("probability=0.193529") && line.ends_with(" bets=1:1,s:1 exact=yes")) << line;
  EXPECT_EQ(calc::reach(split("2 10 combined e", ' ')).refusal().message, "combined takes no field or stake");
  EXPECT_EQ(calc::reach(split("10 10 combined", ' ')).refusal().message,
            "the start must be below the goal of 10");
}

}  // namespace
}  // namespace tippstube::magic_seven
