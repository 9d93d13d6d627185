// A life of tickets: one tip at every draw, twice a week for fifty years.
#pragma once

#include <span>
#include <vector>

#include "core/base/calendar.h"
#include "core/joker/game.h"

namespace tippstube::joker {

inline constexpr int tickets_a_year = 2 * 52;
inline constexpr int lifetime_years = 50;
inline constexpr int tickets_a_life = tickets_a_year * lifetime_years;

// All of its draws follow from the seed.
struct Life {
  Rules rules{};
  int tip = 0;
  std::uint64_t seed = 0;
  Day first_day = 0;
  bool operator==(const Life&) const = default;
};

struct Win {
  int number = 0;  // of the ticket, from 1
  Ticket ticket{};
  Cents total = 0;  // won so far, with this
};

std::vector<Win> wins_of(const Life& life);
// Those among the first so many tickets.
std::span<const Win> wins_until(std::span<const Win> wins, int tickets);
Cents total_won(std::span<const Win> wins);
// The earliest of the highest; nothing if there is none.
std::optional<Win> best_win(std::span<const Win> wins);
Day day_of_ticket(const Life& life, int number);

// The chance that so many tickets win no more than this in all, to within 10^-9.
double chance_to_win_at_most(Rules rules, int tickets, Cents won);

// Shares of all lives with the same rules.
struct Rank {
  double worse = 0;
  double better = 0;
  double ahead = 0;  // of those that win more than they spend
};

Rank rank_of_life(Rules rules, Cents won);

}  // namespace tippstube::joker
