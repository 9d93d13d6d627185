// Betting systems: rules that choose one bet a spin, until the goal is reached or the money is gone.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/magic_seven/rules.h"

namespace tippstube::magic_seven {

inline constexpr Euros max_goal = 2'000;

enum class System { flat, martingale, bold, optimal };
inline constexpr std::array<std::string_view, 4> system_names{"flat", "martingale", "bold", "optimal"};
inline constexpr std::array systems{System::flat, System::martingale, System::bold, System::optimal};

// A system, worked out for one goal.
struct Strategy {
  System system = System::flat;
  std::vector<Bet> bets{};    // by balance, from 0 to below the goal
  Euros limit = max_balance;  // the table's: doubling stops there

  Euros goal() const { return static_cast<Euros>(bets.size()); }
  bool remembers_losses() const { return system == System::martingale; }

  // `just_lost` is the stake of the spin before if that was lost, otherwise 0.
  Bet bet(Euros balance, Euros just_lost = 0) const {
    const Bet usual = bets[balance];
    return remembers_losses() && just_lost > 0 ? Bet{usual.field, std::min({2 * just_lost, balance, limit})}
                                               : usual;
  }
};

// Each of these stakes all that is left when it can't afford its bet.
Strategy flat_play(Bet bet, Euros goal);
// Doubles the stake after a loss, and goes back to the first one after a win.
Strategy martingale_play(Bet first, Euros goal);
// Stakes the least that reaches the goal on any win.
Strategy bold_play(Field field, Euros goal);
Euros bold_stake(Field field, Euros balance, Euros goal);

// The outcomes that pay one multiple, taken together.
struct Payout {
  int multiple = 0;
  double chance = 0;
  bool operator==(const Payout&) const = default;
};

// By rising multiple, so the loss comes first.
std::vector<Payout> payouts(Field field);

// Of the fields that pay alike, the first stands for all.
std::vector<Field> unlike_fields();

}  // namespace tippstube::magic_seven
