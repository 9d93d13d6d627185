#include <gtest/gtest.h>

#include "core/jobs/goal_job.h"
#include "core/jobs/run.h"
#include "core/magic_seven/run_review.h"

namespace tippstube::magic_seven {
namespace {

GoalRun after(GoalRun run, const Bets& bets, std::vector<int> numbers) {
  for (int& number : numbers) --number;
  Chance chance(Generator(0), {magic_number, numbers});
  run.table = *replace_bets(run.table, bets);
  return spin(run, chance);
}

TEST(GoalRun, EndsAtTheGoalOrAtNothing) {
  const GoalRun start{120};
  EXPECT_FALSE(start.is_over() || start.is_under_way());
  EXPECT_TRUE(after(start, {{Field::even, 19}}, {2}).is_under_way());
  EXPECT_TRUE(after(start, {{Field::even, 20}}, {2}).is_reached());
  const GoalRun lost = after(start, {{Field::even, 100}}, {1});
  EXPECT_TRUE(lost.is_over() && !lost.is_reached());
  EXPECT_TRUE(after(start, {}, {1}).rounds.empty());
}

TEST(GoalRun, AGoalLiesAboveTheStartAndWithinTheSearch) {
  EXPECT_EQ(read_goal("101"), 101);
  EXPECT_EQ(read_goal("2.000 €"), 2000);
  for (const char* text : {"100", "2001", "-200", "", "lots", "150.5"}) EXPECT_FALSE(read_goal(text)) << text;
}

TEST(GoalRun, ALongOneForgetsItsOldestRoundsAndStillAddsUp) {
  GoalRun run{2000};
  for (std::size_t round = 0; round < max_kept_rounds + 3; ++round)
    run = after(run, {{Field::even, 1}}, {round % 2 == 0 ? 2 : 1});
  EXPECT_EQ(run.forgotten_rounds, 3);
  EXPECT_EQ(run.first_money, 101);
  EXPECT_TRUE(adds_up(run));
  ++run.table.balance;
  EXPECT_FALSE(adds_up(run));
}

class RunReviews : public testing::Test {
 protected:
  static constexpr Euros goal = 110;
  mastermind::Engine engine;
  // By way of the job, so its messages are tested too.
  const CombinedPlay play = from_wire<CombinedPlay>(run_job(job_request(GoalJob{goal}), {}, engine));
};

TEST_F(RunReviews, BestPlayCostsNothingWhateverTheWheelDoesAndStaysUnderTheFairChance) {
  ASSERT_TRUE(play.is_complete);
  for (Euros balance = 1; balance < goal; ++balance)
    EXPECT_LT(play.chances[balance], fair_chance(balance, goal));
  Chance chance{Generator(7)};
  int reached = 0;
  constexpr int runs = 2000;
  for (int count = 0; count < runs; ++count) {
    GoalRun run{goal};
    while (!run.is_over()) {
      run.table = *replace_bets(run.table, play.bets[money(run.table)]);
      run = spin(run, chance);
    }
    const RunReview review = review_run(run, play.chances);
    ASSERT_NEAR(review.cost, 0, 1e-10);
    ASSERT_FALSE(review.dearest);
    reached += run.is_reached() ? 1 : 0;
  }
  EXPECT_NEAR(reached / double{runs}, play.chances[starting_balance], 0.025);
}

TEST_F(RunReviews, ChoicesAndLuckAccountForTheWholeCourse) {
  GoalRun run = after({goal}, {{Field::even, 10}}, {1});
  run = after(run, {{Field::odd, 40}, {Field::even, 40}}, {7, 7});
  run = after(run, {{Field::one, 10}}, {2});
  const RunReview review = review_run(run, play.chances);
  ASSERT_EQ(review.spins.size(), 3U);
  EXPECT_EQ(review.dearest, 1U);
  // Odd and even together only risk 7+7.
  EXPECT_NEAR(review.spins[1].with_bets, (48 * play.chances[90] + play.chances[10]) / 49, 1e-12);
  EXPECT_NEAR(play.chances[100] - review.cost + review.luck, 0, 1e-12);
}

}  // namespace
}  // namespace tippstube::magic_seven
