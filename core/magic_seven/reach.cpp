#include "core/magic_seven/reach.h"

namespace tippstube::magic_seven {
namespace {

struct Step {
  Euros to = 0;
  double chance = 0;
};

// Play from one balance until the strategy has nothing to remember: one spin, or a Martingale's losses
// and the win after them. Legs make every system a Markov chain on the balance alone.
struct Leg {
  std::vector<Step> steps{};  // to balances at which play goes on
  double ends = 0;            // the chance that it doesn't
  Prospect gathered{};
};

void add(Prospect& sum, double share, const Prospect& part) {
  sum.chance += share * part.chance;
  sum.spins += share * part.spins;
  sum.loss += share * part.loss;
}

void add_arrival(Leg& leg, Step step, Euros goal) {
  if (step.to > 0 && step.to < goal) return leg.steps.push_back(step);
  leg.ends += step.chance;
  if (step.to >= goal) leg.gathered.chance += step.chance;
}

Leg leg_from(const Strategy& strategy, Euros balance) {
  Leg leg;
  double all_lost = 1;
  Euros just_lost = 0;
  do {
    const Bet bet = strategy.bet(balance, just_lost);
    const std::vector<Payout> possible = payouts(bet.field);
    double edge = 1;
    balance -= bet.stake;
    for (const Payout win : std::span(possible).subspan(1)) {
      add_arrival(leg, {balance + bet.stake * win.multiple, all_lost * win.chance}, strategy.goal());
      edge -= win.multiple * win.chance;
    }
    add(leg.gathered, all_lost, {.spins = 1, .loss = edge * bet.stake});
    all_lost *= possible.front().chance;
    just_lost = bet.stake;
  } while (strategy.remembers_losses() && balance > 0);
  add_arrival(leg, {balance, all_lost}, strategy.goal());
  return leg;
}

// Says whether that changed the balance's prospect.
bool update(std::vector<Prospect>& known, const std::vector<Leg>& legs, Euros balance) {
  Prospect sum = legs[balance].gathered;
  for (const Step step : legs[balance].steps) add(sum, step.chance, known[step.to]);
  const bool changed = sum != known[balance];
  known[balance] = sum;
  return changed;
}

// Gauss-Seidel sweeps from zero. Values only rise, in floating point too, so they come to rest.
std::optional<std::vector<Prospect>> by_iteration(const std::vector<Leg>& legs, const JobControl& control) {
  std::vector<Prospect> known(legs.size());
  for (bool changed = true; changed;) {
    if (!control.report(0)) return std::nullopt;
    changed = false;
    for (Euros balance = std::ssize(legs) - 1; balance > 0; --balance)
      changed |= update(known, legs, balance);
  }
  return known;
}

// Rewrites a leg so that it only leads upwards, given that all the legs below it do.
// The divisor is a sum rather than 1 less the chance of coming back, so nothing cancels.
Leg leading_upwards(const std::vector<Leg>& legs, Euros balance) {
  Leg sum = legs[balance];
  std::vector<double> chances(legs.size());
  for (const Step step : sum.steps) chances[step.to] += step.chance;
  for (Euros lower = 1; lower < balance; ++lower) {
    const double share = chances[lower];
    if (share == 0) continue;
    for (const Step step : legs[lower].steps) chances[step.to] += share * step.chance;
    sum.ends += share * legs[lower].ends;
    add(sum.gathered, share, legs[lower].gathered);
  }
  Leg leg;
  double leaves = sum.ends;
  for (Euros higher = balance + 1; higher < std::ssize(legs); ++higher) {
    if (chances[higher] == 0) continue;
    leg.steps.push_back({higher, chances[higher]});
    leaves += chances[higher];
  }
  for (Step& step : leg.steps) step.chance /= leaves;
  leg.ends = sum.ends / leaves;
  add(leg.gathered, 1 / leaves, sum.gathered);
  return leg;
}

std::optional<std::vector<Prospect>> by_elimination(std::vector<Leg> legs, const JobControl& control) {
  for (Euros balance = 1; balance < std::ssize(legs); ++balance) {
    if (!control.report(static_cast<double>(balance) / legs.size())) return std::nullopt;
    legs[balance] = leading_upwards(legs, balance);
  }
  std::vector<Prospect> known(legs.size());
  for (Euros balance = std::ssize(legs) - 1; balance > 0; --balance) update(known, legs, balance);
  return known;
}

}  // namespace

std::optional<std::vector<Prospect>> prospects(const Strategy& strategy, const JobControl& control) {
  std::vector<Leg> legs(1);
  for (Euros balance = 1; balance < strategy.goal(); ++balance) legs.push_back(leg_from(strategy, balance));
  // Flat play can wander for tens of thousands of spins, and sweeps would need as many. The other systems
  // end soon, but their long jumps would fill an elimination's rows.
  return strategy.system == System::flat ? by_elimination(std::move(legs), control)
                                         : by_iteration(legs, control);
}

}  // namespace tippstube::magic_seven
