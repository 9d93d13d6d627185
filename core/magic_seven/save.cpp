#include "core/magic_seven/save.h"

#include <algorithm>

#include "core/magic_seven/input.h"
#include "core/magic_seven/system.h"

namespace tippstube::magic_seven {
namespace {

void describe_bets(Archive& archive, const char* key, Bets& bets) {
  const auto key_of = [](Field field) { return std::string{rule_of(field).key}; };
  unsigned taken = 0;
  archive.list(key, bets, field_count, [&](Bet& bet) {
    archive.object(Archive::item, [&] {
      archive.spelled("field", bet.field, key_of, read_field);
      archive.number("stake", bet.stake, 1, max_balance);
      const unsigned bit = 1U << static_cast<int>(bet.field);
      archive.require("field", [&] { return (taken & bit) == 0; });
      taken |= bit;
    });
  });
}

void describe_round(Archive& archive, const char* key, Round& round) {
  archive.object(key, [&] {
    describe_bets(archive, "bets", round.bets);
    archive.spelled("wheel", round.outcome, outcome_text, read_outcome);
  });
}

bool could_stand(const Table& table, const Bets& bets) {
  const Euros balance = money(table) - total_stake(bets);
  return balance >= 0 && stays_within_limit(balance, bets);
}

void describe_statistics(Archive& archive, Statistics& statistics) {
  archive.number("staked", statistics.staked, 0, max_total);
  archive.number("returned", statistics.returned, 0, max_total);
  archive.number("freshStarts", statistics.fresh_starts, 0, max_count);
  archive.counts("spinsByOutcome", statistics.spins_by_outcome, max_count);
  archive.list("recent", statistics.recent, max_recent_spins, [&](Spin& spin) {
    archive.object(Archive::item, [&] {
      archive.spelled("wheel", spin.outcome, outcome_text, read_outcome);
      archive.number("balance", spin.balance, 0, max_balance);
    });
  });
  archive.require("recent", [&] { return std::ssize(statistics.recent) <= statistics.spins(); });
}

void describe_table(Archive& archive, Table& table) {
  archive.number("balance", table.balance, 0, max_balance);
  describe_bets(archive, "bets", table.bets);
  archive.require("bets", [&] { return could_stand(table, table.bets); });
  archive.list("undoSteps", table.undo_steps, max_undo_steps,
               [&](Bets& bets) { describe_bets(archive, Archive::item, bets); });
  archive.require("undoSteps", [&] {
    return std::ranges::all_of(table.undo_steps, [&](const Bets& bets) { return could_stand(table, bets); });
  });
  archive.maybe("result", table.result, [&](Round& round) { describe_round(archive, "result", round); });
  archive.require("result", [&] { return !table.result || table.bets.empty(); });
  describe_bets(archive, "repeatable", table.repeatable);
  archive.object("statistics", [&] { describe_statistics(archive, table.statistics); });
}

void describe_run(Archive& archive, GoalRun& run) {
  archive.number("goal", run.goal, least_run_goal, max_goal);
  archive.object("table", [&] { describe_table(archive, run.table); });
  archive.number("forgottenRounds", run.forgotten_rounds, 0, max_count);
  archive.number("firstMoney", run.first_money, 1, run.goal - 1);
  archive.list("rounds", run.rounds, max_kept_rounds,
               [&](Round& round) { describe_round(archive, Archive::item, round); });
  archive.require("rounds", [&] { return adds_up(run); });
}

}  // namespace

void Save::describe(Archive& archive) {
  archive.object("table", [&] { describe_table(archive, table); });
  archive.number("stake", stake, 0, max_balance);
  archive.object("putBy", [&] { describe_statistics(archive, put_by); });
  archive.maybe("run", run,
                [&](GoalRun& own) { archive.object("run", [&] { describe_run(archive, own); }); });
  archive.flag("showsRun", shows_run);
  archive.require("showsRun", [&] { return !shows_run || run; });
}

void Save::merge(const Save& other) {
  if (table == Table{} || other.table.statistics.spins() > table.statistics.spins()) table = other.table;
  if (!run) run = other.run;
}

void Save::calm_stake() {
  if (stake >= starting_balance || stake == 0) stake = usual_stake;
}

Statistics sum(Statistics earlier, const Statistics& later) {
  earlier.staked = add_capped(earlier.staked, later.staked);
  earlier.returned = add_capped(earlier.returned, later.returned);
  earlier.fresh_starts += later.fresh_starts;
  add_each(earlier.spins_by_outcome, later.spins_by_outcome);
  std::vector<Spin>& recent = earlier.recent;
  recent.insert(recent.end(), later.recent.begin(), later.recent.end());
  recent.erase(recent.begin(), recent.end() - std::min(recent.size(), max_recent_spins));
  return earlier;
}

}  // namespace tippstube::magic_seven
