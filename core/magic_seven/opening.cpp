#include "core/magic_seven/opening.h"

namespace tippstube::magic_seven {

Opening opening_of(const Strategy& strategy, Euros start, const JobControl& control) {
  const auto known = prospects(strategy, control);
  if (!known) return {};
  Opening opening{(*known)[start]};
  Euros balance = start;
  Euros just_lost = 0;
  do {
    OpeningSpin& spin = opening.spins.emplace_back(OpeningSpin{strategy.bet(balance, just_lost)});
    just_lost = spin.bet.stake;
    balance -= just_lost;
    for (const Payout payout : payouts(spin.bet.field)) {
      const Euros then = balance + just_lost * payout.multiple;
      spin.landings.push_back({payout.multiple, then, then < strategy.goal() ? (*known)[then] : Prospect{1}});
    }
  } while (strategy.remembers_losses() && balance > 0);
  return opening;
}

}  // namespace tippstube::magic_seven
