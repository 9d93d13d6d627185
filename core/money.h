#pragma once

#include <algorithm>
#include <cstdint>

namespace tippstube {

using Cents = std::int64_t;
using Euros = std::int64_t;

inline constexpr Cents cents_per_euro = 100;

// Running totals stop here: below 2^53, so that every JSON tool keeps them exact.
inline constexpr std::int64_t max_total = 9'000'000'000'000'000;

constexpr std::int64_t add_capped(std::int64_t total, std::int64_t amount) {
  return std::min(total + amount, max_total);
}

}  // namespace tippstube
