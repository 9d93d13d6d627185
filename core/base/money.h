#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace tippstube {

using Cents = std::int64_t;
using Euros = std::int64_t;

inline constexpr Cents cents_per_euro = 100;

// Far beyond a lifetime of play, and small enough that counts times prizes stay within 64 bits.
inline constexpr std::int64_t max_count = 10'000'000'000;

// Running totals stop here: below 2^53, so that every JSON tool keeps them exact.
inline constexpr std::int64_t max_total = 9'000'000'000'000'000;

constexpr std::int64_t add_capped(std::int64_t total, std::int64_t amount) {
  return std::min(total + amount, max_total);
}

constexpr void add_each(std::span<std::int64_t> counts, std::span<const std::int64_t> more) {
  for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += more[i];
}

}  // namespace tippstube
