// Policy iteration: rate the strategy exactly, change each bet that can be bettered, and repeat.
#include "core/magic_seven/best_play.h"

#include "core/magic_seven/reach.h"

namespace tippstube::magic_seven {
namespace {

// A bet must beat the present one by more than rounding, or two equal ones could take turns for ever.
constexpr double least_improvement = 1 + 1e-14;

struct FieldKind {
  Field field;
  std::vector<Payout> payouts;
};

double chance_after(const std::vector<Prospect>& known, const FieldKind& kind, Euros balance, Euros stake) {
  double chance = 0;
  for (const Payout payout : kind.payouts) {
    const Euros then = balance + stake * (payout.multiple - 1);
    chance += payout.chance * (then < std::ssize(known) ? known[then].chance : 1);
  }
  return chance;
}

std::optional<Bet> better_bet(const std::vector<Prospect>& known, const std::vector<FieldKind>& kinds,
                              Euros balance) {
  std::optional<Bet> best;
  double to_beat = known[balance].chance * least_improvement;
  for (const FieldKind& kind : kinds) {
    // Above the bold stake a win is worth no more, and a loss costs more.
    for (Euros stake = bold_stake(kind.field, balance, std::ssize(known)); stake > 0; --stake) {
      const double chance = chance_after(known, kind, balance, stake);
      if (chance <= to_beat) continue;
      best = Bet{kind.field, stake};
      to_beat = chance * least_improvement;
    }
  }
  return best;
}

}  // namespace

std::optional<Strategy> best_play(Euros goal, const JobControl& control) {
  std::vector<FieldKind> kinds;
  for (const Field field : unlike_fields()) kinds.push_back({field, payouts(field)});
  Strategy strategy{System::optimal, bold_play(Field::one, goal).bets};
  // The number of rounds isn't known ahead, so each one takes a share of what is left.
  double left = 1;
  const JobControl round{[&](double) { return control.report(1 - left); }};
  for (bool improved = true; improved; left *= 0.75) {
    const auto known = prospects(strategy, round);
    if (!known) return std::nullopt;
    improved = false;
    for (Euros balance = 1; balance < goal; ++balance) {
      if (balance % 64 == 0 && !round.report(0)) return std::nullopt;
      const std::optional<Bet> better = better_bet(*known, kinds, balance);
      if (better) strategy.bets[balance] = *better;
      improved |= better.has_value();
    }
  }
  return strategy;
}

}  // namespace tippstube::magic_seven
