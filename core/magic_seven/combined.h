// Best play with any number of bets on a spin. docs/mathematics.md has the method.
#pragma once

#include <optional>

#include "core/base/job_control.h"
#include "core/magic_seven/table.h"

namespace tippstube::magic_seven {

// Up to this goal every way to spread a balance over the fields is ruled out or tried.
inline constexpr Euros most_complete_goal = 300;

// By balance, from 0 to below the goal.
struct CombinedPlay {
  std::vector<Bets> bets{};
  std::vector<double> chances{};
  bool is_complete = false;  // otherwise it is the best found, and no worse than best_play
};

// Nothing if it is cancelled.
std::optional<CombinedPlay> best_combined_play(Euros goal, const JobControl& control = {});

inline double chance_at(std::span<const double> chances, Euros balance) {
  return balance < std::ssize(chances) ? chances[balance] : 1;
}

// Of reaching the goal, with these bets and that play after them. `kept` is what is not staked.
inline double chance_after(std::span<const double> chances, Euros kept, std::span<const Bet> bets) {
  double chance = 0;
  for (const Outcome outcome : outcomes)
    chance += outcome.weight() * chance_at(chances, kept + total_payout(bets, outcome));
  return chance / total_weight;
}

}  // namespace tippstube::magic_seven
