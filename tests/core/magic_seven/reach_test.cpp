#include "core/magic_seven/reach.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "core/base/chance.h"
#include "core/base/typed_text.h"
#include "core/calc/command.h"
#include "core/magic_seven/best_play.h"

namespace tippstube::magic_seven {
namespace {

Prospect prospect_at(const Strategy& strategy, Euros start) { return (*prospects(strategy))[start]; }

// An independent answer: follows the chance of each position spin by spin, over the 13 outcomes.
Prospect by_following(const Strategy& strategy, Euros start) {
  Prospect sum{.loss = static_cast<double>(start)};
  std::map<std::pair<Euros, Euros>, double> open{{{start, 0}, 1}};
  while (!open.empty()) {
    for (const auto& [position, chance] : std::exchange(open, {})) {
      const Bet bet = strategy.bet(position.first, position.second);
      sum.spins += chance;
      for (const Outcome outcome : outcomes) {
        const Euros balance = position.first - bet.stake + payout(bet, outcome);
        const double share = chance * outcome.weight() / total_weight;
        if (balance >= strategy.goal()) {
          sum.chance += share;
          sum.loss -= share * balance;
        } else if (balance > 0 && share > 1e-17) {
          open[{balance, payout(bet, outcome) == 0 ? bet.stake : 0}] += share;
        }
      }
    }
  }
  return sum;
}

double chance_after(const std::vector<Prospect>& known, Euros balance, Bet bet) {
  double chance = 0;
  for (const Outcome outcome : outcomes) {
    const Euros then = balance - bet.stake + payout(bet, outcome);
    chance += (then < std::ssize(known) ? known[then].chance : 1) * outcome.weight() / total_weight;
  }
  return chance;
}

std::string answer_to(calc::Answer (*command)(calc::Arguments), std::string_view call) {
  const calc::Answer answer = command(split(call, ' '));
  return answer ? *answer : "refused: " + answer.refusal().message;
}

TEST(Systems, StakeWhatTheirRulesSay) {
  const Strategy flat = flat_play({Field::even, 10}, 200);
  EXPECT_EQ(flat.bet(195, 10).stake, 10);
  EXPECT_EQ(flat.bet(7).stake, 7);
  const Strategy martingale = martingale_play({Field::even, 10}, 200);
  EXPECT_EQ(martingale.bet(100).stake, 10);
  EXPECT_EQ(martingale.bet(70, 20).stake, 40);
  EXPECT_EQ(martingale.bet(30, 40).stake, 30);
  const Strategy bold = bold_play(Field::seven, 200);
  EXPECT_EQ(bold.bet(100).stake, 20);
  EXPECT_EQ(bold.bet(99).stake, 21);
  EXPECT_EQ(bold.bet(30).stake, 30);
}

TEST(Reach, FlatOnEvenIsTheGamblersRuin) {
  const double ratio = 25.0 / 24;
  const std::vector<Prospect> known = *prospects(flat_play({Field::even, 1}, max_goal));
  for (const Euros start : {1, 100, 1'000, 1'999}) {
    const double chance = (std::pow(ratio, start) - 1) / (std::pow(ratio, max_goal) - 1);
    EXPECT_NEAR(known[start].chance / chance, 1, 1e-11);
    EXPECT_NEAR(known[start].spins / (49 * (start - max_goal * chance)), 1, 1e-10);
  }
}

TEST(Reach, AgreesWithFollowingEverySpin) {
  Generator generator(6);
  for (const Field field : {Field::three, Field::seven, Field::red, Field::odd}) {
    const Euros goal = 20 + generator.below(20);
    const Euros start = 1 + generator.below(static_cast<int>(goal) - 1);
    const Bet bet{field, 3 + generator.below(6)};
    for (const Strategy& strategy :
         {flat_play(bet, goal), martingale_play(bet, goal), bold_play(field, goal), *best_play(goal)}) {
      const Prospect exact = prospect_at(strategy, start);
      const Prospect followed = by_following(strategy, start);
      EXPECT_NEAR(exact.chance, followed.chance, 1e-12);
      EXPECT_NEAR(exact.spins, followed.spins, 1e-9);
      EXPECT_NEAR(exact.loss, followed.loss, 1e-9);
    }
  }
}

TEST(BestPlay, NoSingleBetDoesBetterAndNoneIsFair) {
  for (const Euros goal : {2, 3, 13, 90}) {
    const std::vector<Prospect> known = *prospects(*best_play(goal));
    for (Euros balance = 1; balance < goal; ++balance) {
      EXPECT_LT(known[balance].chance, static_cast<double>(balance) / goal);
      double best = 0;
      for (const Field field : fields) {
        for (Euros stake = 1; stake <= balance; ++stake)
          best = std::max(best, chance_after(known, balance, {field, stake}));
      }
      EXPECT_NEAR(known[balance].chance, best, 1e-13) << balance << " to " << goal;
    }
  }
}

TEST(Reach, StopsWhenCancelled) {
  const JobControl cancelled{[](double) { return false; }};
  EXPECT_FALSE(best_play(max_goal, cancelled));
  EXPECT_FALSE(prospects(flat_play({Field::even, 1}, max_goal), cancelled));
}

TEST(CalcReach, GivesTheKnownChances) {
  EXPECT_TRUE(answer_to(calc::reach, "100 200 flat e 10").starts_with("probability=0.399339021604 "));
  EXPECT_TRUE(answer_to(calc::reach, "100 200 flat 7 10").starts_with("probability=0.434970728944 "));
  EXPECT_EQ(answer_to(calc::reach, "100 200 bold E"),
            "probability=0.489795918367 spins=1.000000 loss=2.040816 field=e stake=100");
  const std::string best = answer_to(calc::reach, "100 200 optimal");
  EXPECT_TRUE(best.starts_with("probability=0.491438899841 ") && best.ends_with(" field=1 stake=20")) << best;
}

TEST(CalcReach, NamesWhatIsWrongWithACall) {
  const std::vector<std::tuple<calc::Answer (*)(calc::Arguments), std::string_view, std::string_view>> calls{
      {calc::reach, "100 200", "START GOAL and a system"},
      {calc::reach, "100 2001 optimal", "goal must be a number from 2 to 2000, not '2001'"},
      {calc::reach, "-1 200 optimal", "start must be a number from 1 to 1999, not '-1'"},
      {calc::reach, "200 200 optimal", "below the goal of 200"},
      {calc::reach, "100 200 timid", "not 'timid'"},
      {calc::reach, "100 200 optimal e", "takes no field"},
      {calc::reach, "100 200 bold", "needs FIELD"},
      {calc::reach, "100 200 bold q", "not 'q'"},
      {calc::reach, "100 200 flat e", "FIELD STAKE"},
      {calc::reach, "100 200 martingale e 0", "stake must be a number from 1 to 2000"},
      {calc::simulate, "a", "SEED ATTEMPTS"},
      {calc::simulate, "a 1000001 100 200 optimal", "from 1 to 1000000"},
      {calc::simulate, "a 1000000 100 200 flat e 1", "limit of 1000000000 spins"},
      {calc::tickets, "a 0 right 4", "from 1 to 100000000"},
      {calc::tickets, "a 1 up 4", "not 'up'"},
      {calc::tickets, "a 1 left 5", "4 or 6 digits"},
  };
  for (const auto& [command, call, cause] : calls) {
    const std::string answer = answer_to(command, call);
    EXPECT_TRUE(answer.starts_with("refused: ") && answer.find(cause) != std::string::npos)
        << call << ": " << answer;
  }
}

}  // namespace
}  // namespace tippstube::magic_seven
