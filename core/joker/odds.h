#pragma once

#include <vector>

#include "core/base/fraction.h"
#include "core/joker/rules.h"

namespace tippstube::joker {

struct Tier {
  int matches = 0;
  Fraction chance;  // draws that give exactly this many matches, of all draws
  Cents prize = 0;
};

// Every number of matches that can occur, from none up.
std::vector<Tier> tiers(Rules rules);
Fraction chance_of(Rules rules, int matches);

// In cents a ticket.
Fraction mean_prize(Rules rules);

// The share of the price that comes back.
Fraction expected_return(Rules rules);

}  // namespace tippstube::joker
