// Runs of like results, where odd and even are equally likely.
#pragma once

#include <vector>

namespace tippstube::lessons {

int longest_run(const std::vector<bool>& odds);

// The chance of each length of the longest run, from 0 to `spins`.
std::vector<double> longest_run_chances(int spins);

}  // namespace tippstube::lessons
