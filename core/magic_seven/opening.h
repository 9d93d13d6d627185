// How a strategy begins: its bets up to the first win, and what can be expected from where that leads.
#pragma once

#include "core/magic_seven/reach.h"

namespace tippstube::magic_seven {

struct Landing {
  int multiple = 0;
  Euros balance = 0;
  Prospect prospect{};  // from that balance
};

struct OpeningSpin {
  Bet bet{};
  std::vector<Landing> landings{};  // by rising multiple, so the loss comes first
};

struct Opening {
  Prospect prospect{};
  // One spin, or a Martingale's losing streak. Only after the last one is the loss's prospect known.
  std::vector<OpeningSpin> spins{};
};

// For 0 < start < goal. Empty if it is cancelled.
Opening opening_of(const Strategy& strategy, Euros start, const JobControl& control = {});

}  // namespace tippstube::magic_seven
