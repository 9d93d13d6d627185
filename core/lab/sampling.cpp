#include "core/lab/sampling.h"

#include <algorithm>
#include <cmath>

namespace tippstube::lab {

Interval interval_of(Fraction share) {
  constexpr double z = 1.959963984540054;  // leaves 2.5% in each tail of the normal distribution
  const auto count = static_cast<double>(share.denominator);
  const auto hits = static_cast<double>(share.numerator);
  const double centre = (hits + z * z / 2) / (count + z * z);
  const double radius = z * std::sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z);
  return {std::max(centre - radius, 0.0), std::min(centre + radius, 1.0)};
}

// By repeated squaring, which rounds alike on every platform; std::pow doesn't.
double chance_of_any(Fraction chance, std::int64_t tries) {
  double none = 1;
  for (double power = 1 - chance.value(); tries > 0; tries /= 2, power *= power) {
    if (tries % 2 == 1) none *= power;
  }
  return 1 - none;
}

Absence longest_absence(std::span<const magic_seven::Spin> oldest_first) {
  Absence longest;
  for (int number = 1; number <= magic_seven::magic_number; ++number) {
    int spins = 0;
    for (const magic_seven::Spin& spin : oldest_first) {
      const bool was_shown = spin.outcome.first == number || spin.outcome.second == number;
      spins = was_shown ? 0 : spins + 1;
    }
    if (spins > longest.spins) longest = {number, spins};
  }
  return longest;
}

}  // namespace tippstube::lab
