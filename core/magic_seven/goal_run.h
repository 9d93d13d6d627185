// A goal run: a purse of its own, played until it holds the goal or nothing.
#pragma once

#include "core/magic_seven/system.h"
#include "core/magic_seven/table.h"

namespace tippstube::magic_seven {

inline constexpr Euros least_run_goal = starting_balance + 1;
inline constexpr std::size_t max_kept_rounds = 500;

struct GoalRun {
  Euros goal = 2 * starting_balance;
  Table table{};
  std::vector<Round> rounds{};           // those with bets, oldest first
  std::int64_t forgotten_rounds = 0;     // before these
  Euros first_money = starting_balance;  // before the oldest that is kept

  bool is_reached() const { return money(table) >= goal; }
  bool ends_at(const Table& some) const { return money(some) >= goal || is_broke(some); }
  bool is_over() const { return ends_at(table); }
  bool is_under_way() const { return (!rounds.empty() || forgotten_rounds > 0) && !is_over(); }
  bool operator==(const GoalRun&) const = default;
};

// A whole number of euros from least_run_goal to max_goal, written as a stake may be.
std::optional<Euros> read_goal(std::string_view text);

Euros money_after(Euros before, const Round& round);
// The run must not be over.
GoalRun spin(GoalRun run, Chance& chance);
// Whether its rounds could be played, and lead to its table.
bool adds_up(const GoalRun& run);

}  // namespace tippstube::magic_seven
