#include "core/joker/odds.h"

namespace tippstube::joker {

// Only which digits agree matters. So one draw per pattern of agreement is scored against the tip 0,
// and stands for all the draws with that pattern.
Fraction chance_of(Rules rules, int matches) {
  Fraction chance{0, number_count(rules)};
  for (int pattern = 0; pattern < 1 << rules.digits; ++pattern) {
    int drawn = 0;
    std::int64_t alike = 1;
    for (int place = 0; place < rules.digits; ++place) {
      const int differs = (pattern >> place) & 1;
      drawn = drawn * base + differs;
      alike *= differs != 0 ? base - 1 : 1;
    }
    if (count_matches(rules, 0, drawn) == matches) chance.numerator += alike;
  }
  return chance;
}

std::vector<Tier> tiers(Rules rules) {
  std::vector<Tier> possible;
  for (int matches = 0; matches <= rules.digits; ++matches) {
    const Fraction chance = chance_of(rules, matches);
    if (chance.numerator > 0) possible.push_back({matches, chance, prizes[matches]});
  }
  return possible;
}

Fraction mean_prize(Rules rules) {
  Fraction mean{0, number_count(rules)};
  for (const Tier& tier : tiers(rules)) mean.numerator += tier.chance.numerator * tier.prize;
  return mean;
}

Fraction expected_return(Rules rules) {
  const Fraction mean = mean_prize(rules);
  return {mean.numerator, mean.denominator * ticket_price};
}

}  // namespace tippstube::joker
