// Totals, and what can be said about them from sizes alone.
#pragma once

#include <algorithm>

namespace tippstube::mastermind::solver {

// Guesses summed over a set of codes. A million codes take under ten million.
using Total = int;
inline constexpr Total no_limit = 1 << 30;

// If no guess leaves more than `branching` groups open, one code at the most is found with the first guess,
// `branching` with the second, and so on.
constexpr Total least_total(int codes, int branching) {
  Total total = 0;
  for (int found = 1; codes > 0; found = std::min(found * std::max(branching, 1), codes)) {
    total += codes;
    codes -= found;
  }
  return total;
}

// By the same count: with fewer rows, some code is missed.
constexpr int least_rows(int codes, int branching) {
  int rows = 1;
  for (int found = 1; codes > found; found *= branching, ++rows) codes -= found;
  return rows;
}

// One code of each open group is found with the second guess, and the others no sooner than with the third.
constexpr Total least_total_after(int codes, int open_groups, bool may_win) {
  return 3 * codes - open_groups - (may_win ? 2 : 0);
}

// For a set whose own codes leave so many groups open at the most. Another guess may leave more, but can't
// win.
constexpr Total rise_by_members(int codes, int groups, int branching) {
  return codes > branching ? std::min(branching - groups, 2) : std::min(codes - 1 - groups, 1);
}

// The most that this can be.
constexpr Total most_rise_by_members(int codes, int branching) {
  return (codes > 0 ? 1 : 0) + (codes > branching ? 1 : 0);
}

// If no code of a set leaves more than `groups` open, the same rise holds for all its subsets that are larger
// than that. The bound by size takes it in if it counts on no more than this branching for the third guess.
constexpr int branching_by_members(int groups, int branching) {
  return std::clamp(groups, branching - 2, branching);
}

// What is proved about a set of codes.
struct Knowledge {
  Total least = 0;
  int branching = 0;   // no guess leaves more groups open
  bool exact = false;  // `least` can be reached
};

constexpr bool says_more(const Knowledge& one, const Knowledge& other) {
  return !other.exact && (one.exact || one.least > other.least);
}

}  // namespace tippstube::mastermind::solver
