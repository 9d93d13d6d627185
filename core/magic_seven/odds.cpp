#include "core/magic_seven/odds.h"

namespace tippstube::magic_seven {
namespace {

template <class Measure>
Fraction mean_over_outcomes(Measure measure) {
  Fraction mean{0, total_weight};
  for (const Outcome outcome : outcomes) mean.numerator += outcome.weight() * std::int64_t{measure(outcome)};
  return mean;
}

}  // namespace

Fraction win_chance(Field field) {
  return mean_over_outcomes([&](Outcome outcome) { return multiple(field, outcome) > 0; });
}

Fraction expected_return(Field field) {
  return mean_over_outcomes([&](Outcome outcome) { return multiple(field, outcome); });
}

Fraction variance(Field field) {
  const Fraction mean = expected_return(field);
  const Fraction square = mean_over_outcomes(
      [&](Outcome outcome) { return multiple(field, outcome) * multiple(field, outcome); });
  return {square.numerator * total_weight - mean.numerator * mean.numerator,
          std::int64_t{total_weight} * total_weight};
}

Fraction chance_ahead(std::span<const Bet> bets) {
  return mean_over_outcomes([&](Outcome outcome) { return total_payout(bets, outcome) > total_stake(bets); });
}

Fraction expected_loss(std::span<const Bet> bets) {
  return mean_over_outcomes([&](Outcome outcome) { return total_stake(bets) - total_payout(bets, outcome); });
}

}  // namespace tippstube::magic_seven
