// Saves of long, regular play.
#pragma once

#include "tests/support/driver.h"

namespace tippstube {

// The last of them was yesterday. On each day that `plays`: the daily code in five guesses, the daily puzzle,
// two free games, two tickets and ten spins.
std::shared_ptr<Storage> after_days_of_play(
    int days, std::uint64_t device = 1, const std::function<bool(Day)>& plays = [](Day) { return true; });

}  // namespace tippstube
