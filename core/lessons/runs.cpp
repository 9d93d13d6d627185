#include "core/lessons/runs.h"

#include <algorithm>

namespace tippstube::lessons {
namespace {

double chance_of_runs_up_to(int longest, int spins) {
  // within[n]: that no run is too long and one ends at spin n. Each spin goes on or changes with chance 1/2.
  std::vector<double> within{1};
  for (int spin = 1; spin <= spins; ++spin) {
    double sum = 0;
    double of_length = 1;
    for (int length = 1; length <= std::min(longest, spin); ++length)
      sum += within[spin - length] * (of_length /= 2);
    within.push_back(sum);
  }
  return 2 * within.back();  // the last run needs no change to end
}

}  // namespace

int longest_run(const std::vector<bool>& odds) {
  int longest = 0;
  int length = 0;
  for (std::size_t spin = 0; spin < odds.size(); ++spin) {
    length = spin > 0 && odds[spin] == odds[spin - 1] ? length + 1 : 1;
    longest = std::max(longest, length);
  }
  return longest;
}

std::vector<double> longest_run_chances(int spins) {
  std::vector<double> chances{0};
  for (int length = 1; length <= spins; ++length)
    chances.push_back(chance_of_runs_up_to(length, spins) - chance_of_runs_up_to(length - 1, spins));
  return chances;
}

}  // namespace tippstube::lessons
