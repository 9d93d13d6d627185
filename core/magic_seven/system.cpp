#include "core/magic_seven/system.h"

namespace tippstube::magic_seven {

Strategy flat_play(Bet bet, Euros goal) {
  Strategy strategy{System::flat};
  for (Euros balance = 0; balance < goal; ++balance)
    strategy.bets.push_back({bet.field, std::min(bet.stake, balance)});
  return strategy;
}

Strategy martingale_play(Bet first, Euros goal) { return {System::martingale, flat_play(first, goal).bets}; }

Euros bold_stake(Field field, Euros balance, Euros goal) {
  const int gain = rule_of(field).pays - 1;
  return std::min((goal - balance + gain - 1) / gain, balance);
}

Strategy bold_play(Field field, Euros goal) {
  Strategy strategy{System::bold};
  for (Euros balance = 0; balance < goal; ++balance)
    strategy.bets.push_back({field, bold_stake(field, balance, goal)});
  return strategy;
}

std::vector<Payout> payouts(Field field) {
  std::array<int, double_magic_multiple + 1> weights{};
  for (const Outcome outcome : outcomes) weights[multiple(field, outcome)] += outcome.weight();
  std::vector<Payout> possible;
  for (int times = 0; times < std::ssize(weights); ++times) {
    if (weights[times] > 0) possible.push_back({times, static_cast<double>(weights[times]) / total_weight});
  }
  return possible;
}

std::vector<Field> unlike_fields() {
  std::vector<Field> firsts;
  for (const Field field : fields) {
    const auto pays_alike = [&](Field other) { return payouts(other) == payouts(field); };
    if (std::none_of(firsts.begin(), firsts.end(), pays_alike)) firsts.push_back(field);
  }
  return firsts;
}

}  // namespace tippstube::magic_seven
