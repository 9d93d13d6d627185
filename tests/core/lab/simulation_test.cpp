#include <gtest/gtest.h>

#include <cmath>

#include "core/jobs/lab_jobs.h"
#include "core/jobs/run.h"
#include "core/joker/odds.h"
#include "core/lab/sampling.h"

namespace tippstube::lab {
namespace {

using namespace magic_seven;
using Span = TicketSetup::Span;

template <class Job>
typename Job::Reply over_the_wire(const Job& job, const JobControl& control = {}) {
  mastermind::Engine engine;
  return from_wire<typename Job::Reply>(run_job(job_request(job), control, engine));
}

TEST(Trace, KeepsBothEndsAndEvenStepsInBoundedMemory) {
  for (const std::int64_t rounds : {0, 1, 255, 256, 257, 100'001}) {
    Trace trace(0);
    for (std::int64_t round = 1; round <= rounds; ++round) trace.note({round, 3 * round});
    const std::vector<TracePoint> points = trace.ending_at({rounds, 3 * rounds});
    EXPECT_LE(points.size(), Trace::max_points);
    EXPECT_GT(std::ssize(points), std::min<std::int64_t>(rounds, Trace::max_points / 2));
    EXPECT_EQ(points.back(), (TracePoint{rounds, 3 * rounds}));
    for (std::int64_t i = 0; i + 1 < std::ssize(points); ++i)
      EXPECT_EQ(points[i], (TracePoint{i * points[1].round, 3 * i * points[1].round}));
  }
}

TEST(SystemSimulation, FollowsTheRealTableSpinBySpin) {
  const Strategy strategy = martingale_play({Field::green, 3}, 200);
  const Attempts all = *simulate(strategy, 100, sample_paths, Generator(7));
  ASSERT_EQ(all.paths.size(), sample_paths);
  Chance chance{Generator(7)};
  for (const std::vector<TracePoint>& path : all.paths) {
    Table table;
    Euros just_lost = 0;
    for (const TracePoint point : std::span(path).subspan(1)) {
      const Bet bet = strategy.bet(table.balance, just_lost);
      table = spin(*place(table, bet), chance);
      just_lost = payout(bet, table.result->outcome) == 0 ? bet.stake : 0;
      ASSERT_EQ(point.value, table.balance);
    }
    EXPECT_TRUE(table.balance == 0 || table.balance >= 200);
  }
}

TEST(SystemSimulation, ClosesInOnTheExactFigures) {
  const SystemSetup setup{.bet = {Field::seven, 10}, .attempts = 20'000};
  const std::vector<SystemResult> results = *compare_systems(setup, "class");
  ASSERT_EQ(results.size(), systems.size());
  for (const auto& [system, first_bet, exact, all] : results) {
    EXPECT_NEAR(static_cast<double>(all.reached) / all.count, exact.chance, 4 * 0.5 / std::sqrt(all.count));
    EXPECT_NEAR(static_cast<double>(all.spins) / all.count / exact.spins, 1, 0.03);
    EXPECT_NEAR(static_cast<double>(all.loss) / all.count, exact.loss, 4);
    EXPECT_EQ(all.reached_so_far.back(), (TracePoint{setup.attempts, all.reached}));
    EXPECT_LT(all.reached_so_far.size(), Trace::max_points);
  }
}

TEST(SystemSimulation, ARunDependsOnItsSeedAndNotOnItsRivals) {
  const SystemSetup all{.attempts = 200};
  const SystemSetup bold_alone{.compares = {false, false, true, false}, .attempts = 200};
  EXPECT_EQ(compare_systems(all, "a")->at(2), compare_systems(bold_alone, "a")->front());
  EXPECT_NE(compare_systems(all, "a"), compare_systems(all, "b"));
}

// Links that are handed out must keep their runs. The browser test expects the same numbers.
TEST(SystemSimulation, ASeedKeepsItsRun) {
  const std::vector<SystemResult> results = *compare_systems({}, "4b");
  const std::array reached{4'009, 4'608, 4'899, 4'833};
  for (std::size_t i = 0; i < reached.size(); ++i) EXPECT_EQ(results.at(i).simulated.reached, reached[i]);
}

TEST(SystemSimulation, BeyondTheSpinLimitOnlyTheExactFiguresAreGiven) {
  const SystemResult result =
      *try_system(System::flat, {.bet = {Field::even, 1}, .attempts = max_attempts}, "a");
  EXPECT_GT(result.exact.spins * max_attempts, max_spins);
  EXPECT_EQ(result.simulated, Attempts{});
}

TEST(TicketSimulation, FollowsTheRealGameTicketByTicket) {
  const joker::Rules rules{joker::Mode::left, joker::short_length};
  const joker::SeriesResult result = *joker::simulate({rules, 200}, Generator(3));
  Chance chance{Generator(3)};
  const std::string tip = std::to_string(chance.below(number_count(rules)));
  joker::Game game{rules};
  ASSERT_EQ(result.won.size(), 201);
  for (const TracePoint point : std::span(result.won).subspan(1)) {
    game = *play(game, tip, chance);
    ASSERT_EQ(point.value, game.ledger.won());
  }
  EXPECT_EQ(result.ledger, game.ledger);
  EXPECT_EQ(result.last, game.last);
}

TEST(TicketSimulation, MatchesComeAsOftenAsExpected) {
  const TicketSetup setup{{joker::Mode::right, joker::long_length}, Span::counted, 500'000};
  const joker::SeriesResult result = *play_tickets(setup, "class");
  EXPECT_EQ(result.won.back(), (TracePoint{setup.tickets, result.ledger.won()}));
  for (const joker::Tier& tier : tiers(setup.rules)) {
    const double expected = tier.chance.value() * setup.tickets;
    EXPECT_NEAR(result.ledger.tickets_by_matches[tier.matches], expected, 4 * std::sqrt(expected));
  }
}

TEST(TicketSimulation, PlaysALifetimeOrUntilTheFirstFullMatch) {
  EXPECT_EQ(play_tickets({.span = Span::lifetime}, "a")->ledger.tickets(), 5'200);
  const joker::SeriesResult result = *play_tickets({.span = Span::full_match}, "a");
  EXPECT_TRUE(result.last.is_full_match());
  EXPECT_EQ(result.ledger.tickets_by_matches[joker::short_length], 1);
}

TEST(LabJobs, CrossTheWireUnchanged) {
  const SystemsJob compare{{30, 77, {Field::red, 4}, {true, false, true, true}, 50}, "Grüße 4b"};
  EXPECT_EQ(over_the_wire(compare), compare.run({}));
  const TicketsJob tickets{{{joker::Mode::left, joker::long_length}, Span::counted, 999}, "Grüße 4b"};
  EXPECT_EQ(over_the_wire(tickets), tickets.run({}));
  EXPECT_EQ(over_the_wire(BestBetJob{100, 200}).first_bet, (Bet{Field::one, 20}));
}

TEST(LabJobs, ReportRisingProgressAndStopWhenCancelled) {
  double done = 0;
  const JobControl to_half_way{[&](double share) {
    EXPECT_TRUE(share >= done && done <= 0.5) << share << " after " << done;
    done = share;
    return share <= 0.5;
  }};
  EXPECT_TRUE(over_the_wire(SystemsJob{{}, "a"}, to_half_way).empty());
  done = 0;
  EXPECT_TRUE(over_the_wire(TicketsJob{{{}, Span::counted, 400'000}, "a"}, to_half_way).won.empty());
}

TEST(Sampling, GivesWilsonsInterval) {
  EXPECT_NEAR(interval_of({50, 100}).least, 0.40383, 1e-5);
  EXPECT_NEAR(interval_of({50, 100}).most, 0.59617, 1e-5);
  EXPECT_NEAR(interval_of({0, 10}).least, 0, 1e-15);
  EXPECT_NEAR(interval_of({0, 10}).most, 0.27753, 1e-5);
}

TEST(Sampling, GivesTheChanceOfAtLeastOneHit) {
  EXPECT_DOUBLE_EQ(chance_of_any({1, 2}, 3), 0.875);
  EXPECT_NEAR(chance_of_any({1, 10'000}, 5'200), 1 - std::pow(0.9999, 5'200), 1e-12);
}

TEST(Sampling, FindsTheNumberThatSeemsDue) {
  const std::vector<Spin> spins{{{1}}, {{4}}, {{2}}, {{3}}, {{5}}, {{6}}, {{7, 1}}};
  EXPECT_EQ(longest_absence(spins), (Absence{4, 5}));
  EXPECT_EQ(longest_absence({}).spins, 0);
}

}  // namespace
}  // namespace tippstube::lab
