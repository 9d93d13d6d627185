#include "core/magic_seven/table_format.h"

#include "core/base/typed_text.h"
#include "core/magic_seven/input.h"
#include "core/save/records.h"

namespace tippstube::magic_seven {
namespace {

std::string key_of(Field field) { return {rule_of(field).key}; }

// A stake that is as in `before` is left out, which keeps the steps to undo short.
std::string bets_text(const Bets& bets, const Bets& before = {}) {
  std::string text;
  for (const Bet bet : bets) {
    text.append(text.empty() ? "" : " ").append(key_of(bet.field));
    if (bet.stake != stake_on(before, bet.field)) text.append(":").append(std::to_string(bet.stake));
  }
  return text;
}

std::optional<Bets> read_bets(std::string_view text, const Bets& before = {}) {
  Bets bets;
  if (text.empty()) return bets;
  for (const std::string_view word : split(text, ' ')) {
    const std::vector<std::string_view> halves = split(word, ':');
    const std::optional<Field> field = read_field(halves.front());
    if (!field || halves.size() > 2 || stake_on(bets, *field) > 0) return std::nullopt;
    const Euros stake =
        halves.size() == 1 ? stake_on(before, *field) : digits_value(halves.back()).value_or(0);
    if (stake < 1 || stake > max_balance) return std::nullopt;
    bets.push_back({*field, stake});
  }
  return bets;
}

std::optional<Round> read_round(std::string_view text) {
  const std::size_t arrow = text.find(" > ");
  if (arrow == std::string_view::npos) return std::nullopt;
  const auto bets = read_bets(text.substr(0, arrow));
  const auto outcome = read_outcome(text.substr(arrow + 3));
  return bets && outcome ? std::optional(Round{*bets, *outcome}) : std::nullopt;
}

// "7+3 90".
std::string spin_text(const Spin& spin) {
  return outcome_text(spin.outcome) + " " + std::to_string(spin.balance);
}

std::optional<Spin> read_spin(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  const auto outcome = read_outcome(words.front());
  const Euros balance = words.size() == 2 ? digits_value(words.back()).value_or(-1) : -1;
  return outcome && balance >= 0 && balance <= max_balance ? std::optional(Spin{*outcome, balance})
                                                           : std::nullopt;
}

template <class Item>
void describe_items(Archive& archive, const char* key, std::vector<Item>& items, std::int64_t end,
                    std::string (*spell)(const Item&), std::optional<Item> (*read)(std::string_view),
                    std::size_t most) {
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), spell);
  describe_series(archive, key, texts, end,
                  [read](const std::string& text) { return read(text).has_value(); });
  if (!archive.is_reading()) return;
  items.clear();
  for (const std::string& text : std::span(texts).last(std::min(texts.size(), most)))
    items.push_back(*read(text));
}

void describe_bets(Archive& archive, const char* key, Bets& bets, const Bets& before = {}) {
  if (archive.version > 1) {
    return archive.spelled(
        key, bets, [&](const Bets& own) { return bets_text(own, before); },
        [&](std::string_view text) { return read_bets(text, before); });
  }
  archive.list(key, bets, field_count, [&](Bet& bet) {
    archive.object(Archive::item, [&] {
      archive.spelled("field", bet.field, key_of, read_field);
      archive.number("stake", bet.stake, 1, max_balance);
      archive.require("field", [&] { return &*std::ranges::find(bets, bet.field, &Bet::field) == &bet; });
    });
  });
}

void describe_round(Archive& archive, const char* key, Round& round) {
  if (archive.version > 1) return archive.spelled(key, round, round_text, read_round);
  archive.object(key, [&] {
    describe_bets(archive, "bets", round.bets);
    archive.spelled("wheel", round.outcome, outcome_text, read_outcome);
  });
}

bool could_stand(const Table& table, const Bets& bets) {
  const Euros balance = money(table) - total_stake(bets);
  return balance >= 0 && stays_within_limit(balance, bets);
}

void describe_rounds_of_version_1(Archive& archive, GoalRun& run) {
  archive.number("forgottenRounds", run.forgotten_rounds, 0, max_count);
  archive.number("firstMoney", run.first_money, 1, run.goal - 1);
  archive.list("rounds", run.rounds, max_kept_rounds,
               [&](Round& round) { describe_round(archive, Archive::item, round); });
  archive.require("rounds", [&] { return adds_up(run); });
}

// Goes back from the table for as long as the rounds could have led to it. The rest counts as forgotten.
void retrace(GoalRun& run, std::int64_t played) {
  run.first_money = money(run.table);
  auto first = run.rounds.end();
  for (; first != run.rounds.begin(); --first) {
    const Round& round = *(first - 1);
    const Euros before = run.first_money - money_after(0, round);
    if (round.bets.empty() || before >= run.goal || before < total_stake(round.bets)) break;
    run.first_money = before;
  }
  run.rounds.erase(run.rounds.begin(), first);
  run.forgotten_rounds = played - std::ssize(run.rounds);
}

}  // namespace

std::string round_text(const Round& round) {
  return bets_text(round.bets) + " > " + outcome_text(round.outcome);
}

void describe_table(Archive& archive, Table& table) {
  archive.number("balance", table.balance, 0, max_balance);
  describe_bets(archive, "bets", table.bets);
  archive.require("bets", [&] { return could_stand(table, table.bets); });
  Bets before;
  archive.list("undoSteps", table.undo_steps, max_undo_steps, [&](Bets& bets) {
    describe_bets(archive, Archive::item, bets, before);
    before = bets;
  });
  archive.require("undoSteps", [&] {
    return std::ranges::all_of(table.undo_steps, [&](const Bets& bets) { return could_stand(table, bets); });
  });
  archive.maybe("result", table.result, [&](Round& round) { describe_round(archive, "result", round); });
  archive.require("result", [&] { return !table.result || table.bets.empty(); });
  describe_bets(archive, "repeatable", table.repeatable);
}

void describe_statistics(Archive& archive, Statistics& statistics) {
  archive.number("staked", statistics.staked, 0, max_total);
  archive.number("returned", statistics.returned, 0, max_total);
  archive.number("freshStarts", statistics.fresh_starts, 0, max_count);
  archive.counts("spinsByOutcome", statistics.spins_by_outcome, max_count);
  if (archive.version > 1) return;
  archive.list("recent", statistics.recent, max_recent_spins, [&](Spin& spin) {
    archive.object(Archive::item, [&] {
      archive.spelled("wheel", spin.outcome, outcome_text, read_outcome);
      archive.number("balance", spin.balance, 0, max_balance);
    });
  });
  archive.require("recent", [&] { return std::ssize(statistics.recent) <= statistics.spins(); });
}

void describe_spins(Archive& archive, const char* key, std::vector<Spin>& recent, std::int64_t spins) {
  describe_items(archive, key, recent, spins, spin_text, read_spin, max_recent_spins);
}

void describe_run(Archive& archive, std::optional<GoalRun>& run) {
  std::int64_t played = run ? run->forgotten_rounds + std::ssize(run->rounds) : 0;
  archive.maybe("run", run, [&](GoalRun& own) {
    archive.object("run", [&] {
      archive.number("goal", own.goal, least_run_goal, max_goal);
      archive.object("table", [&] {
        describe_table(archive, own.table);
        archive.object("statistics", [&] { describe_statistics(archive, own.table.statistics); });
      });
      if (archive.version == 1) return describe_rounds_of_version_1(archive, own);
      archive.number("rounds", played, 0, max_count);
      archive.require("table", [&] { return !own.is_over() || own.table.bets.empty(); });
    });
  });
  if (archive.version == 1) return;
  GoalRun none;
  GoalRun& own = run ? *run : none;
  describe_spins(archive, "runSpins", own.table.statistics.recent, own.table.statistics.spins());
  describe_items(archive, "runRounds", own.rounds, played, round_text, read_round, max_kept_rounds);
  if (!archive.is_reading()) return;
  retrace(own, played);
  if (own.is_over() && own.rounds.empty()) run.reset();  // nothing is left to review
}

}  // namespace tippstube::magic_seven
