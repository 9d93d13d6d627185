// The betting table: the balance, the open bets and the moves on them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/chance.h"
#include "core/base/result.h"
#include "core/magic_seven/rules.h"

namespace tippstube::magic_seven {

inline constexpr std::size_t max_undo_steps = 32;
inline constexpr std::size_t max_recent_spins = 200;

// One entry a field, in the order in which they were first placed.
using Bets = std::vector<Bet>;

struct Spin {
  Outcome outcome{};
  Euros balance = 0;  // after the payout
  bool operator==(const Spin&) const = default;
};

struct Round {
  Bets bets{};
  Outcome outcome{};
  bool operator==(const Round&) const = default;
};

struct Statistics {
  Euros staked = 0;
  Euros returned = 0;
  std::int64_t fresh_starts = 0;
  std::array<std::int64_t, outcome_count> spins_by_outcome{};
  std::vector<Spin> recent{};  // oldest first

  std::int64_t spins() const;
  bool operator==(const Statistics&) const = default;
};

struct Table {
  Euros balance = starting_balance;
  Bets bets{};
  std::vector<Bets> undo_steps{};  // the bets before each change since the last spin
  std::optional<Round> result{};   // stays until the bets change
  Bets repeatable{};               // of the last spin that had any
  Statistics statistics{};
  bool operator==(const Table&) const = default;
};

enum class BetRefusal {
  not_whole,
  over_balance,
  no_such_field,
  over_limit,
  no_bets,
  nothing_to_undo,
  nothing_to_repeat,
  not_broke
};
using Move = Result<Table, BetRefusal>;

Euros stake_on(const Bets& bets, Field field);
// Open bets count as the player's, since they can still be taken back.
inline Euros money(const Table& table) { return table.balance + total_stake(table.bets); }
bool is_broke(const Table& table);

// The balance before the first of the recent spins; nothing once older ones have been forgotten.
std::optional<Euros> balance_at_start(const Table& table);

// Whether no outcome lifts the balance past max_balance.
bool stays_within_limit(Euros balance, const Bets& bets);

Move place(const Table& table, Bet bet);
Move place(const Table& table, std::string_view field_key, std::string_view stake);
Move remove_bet(const Table& table, Field field);
Move replace_bets(const Table& table, const Bets& bets);
Move clear_bets(const Table& table);
Move double_bets(const Table& table);
Move repeat_bets(const Table& table);
Move undo(const Table& table);
Move start_afresh(const Table& table);
Table spin(Table table, Chance& chance);

}  // namespace tippstube::magic_seven
