#include "web/text/figures.h"

#include <cmath>

namespace tippstube {

std::string word_chance(const Locale& say, double chance) {
  constexpr double least = 0.0001 * (1 - 1e-9);  // a chance of just that comes with a rounding error
  if (chance < least) return "<\u00A0" + say.percent(least, 2);
  if (chance > 1 - least) return ">\u00A0" + say.percent(1 - least, 2);
  return say.percent(chance, 2);
}

std::string word_share(const Locale& say, Fraction share) {
  return say.fraction(share) + " (" + say.percent(share.value(), 1) + ")";
}

std::string word_money(const Locale& say, double euros) {
  const Cents cents = std::llround(euros * cents_per_euro);
  return cents % cents_per_euro == 0 || std::abs(euros) >= 1'000 ? say.euros(std::llround(euros))
                                                                 : say.cents(cents);
}

std::string word_mean(const Locale& say, double count) {
  if (count >= 1'000 || std::abs(count - std::round(count)) < 1e-9) return say.decimal(count, 0);
  int places = 1;
  for (double shifted = count; shifted < 1; shifted *= 10) ++places;
  return say.decimal(count, places);
}

}  // namespace tippstube
