// The total of a strategy from a position, with no limit on time.
#pragma once

#include <optional>

#include "core/mastermind/coach.h"
#include "core/mastermind/solver/cache.h"
#include "core/result.h"

namespace tippstube::mastermind::solver {

enum class Strategy { optimal, knuth };

inline constexpr int memory_limit_megabytes = 256;
// With more candidates an optimal search is not begun: it would run long, only to fill its cache.
inline constexpr int max_optimal_candidates = 20'000;

struct Problem {
  Position position{};
  Strategy strategy = Strategy::optimal;
  std::optional<Code> next_guess{};
  std::size_t cache_slots = Cache::default_max_slots;
};

struct Solution {
  int candidates = 0;
  Code guess{};
  Total total = 0;
};

enum class Failure { no_candidates, too_large, cancelled };

Result<Solution, Failure> solve(const Problem& problem, const JobControl& control);

}  // namespace tippstube::mastermind::solver
