#pragma once

#include <cstdint>
#include <numeric>

namespace tippstube {

// An exact chance or return. It is kept as counted (21/49), since that is how players are told.
struct Fraction {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;

  constexpr double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
  constexpr Fraction reduced() const {
    const std::int64_t divisor = std::gcd(numerator, denominator);
    return {numerator / divisor, denominator / divisor};
  }
  bool operator==(const Fraction&) const = default;
};

}  // namespace tippstube
