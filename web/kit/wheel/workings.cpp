#include "web/kit/wheel/workings.h"

#include <algorithm>
#include <cmath>

#include "core/lessons/topics.h"
#include "core/magic_seven/input.h"
#include "core/magic_seven/odds.h"
#include "web/kit/wheel/phrases.h"
#include "web/kit/wheel/wording.h"
#include "web/text/figures.h"

namespace tippstube::working {
namespace {

using namespace magic_seven;

// Numbers of one spin that have the same value share a branch. Those above zero are marked.
Tree wheel_tree(const Locale& say, const std::function<Euros(Outcome)>& value_of) {
  Tree tree{{say(text::first_spin), {}, Branch{say.number(magic_number), {1, magic_number}}},
            {say(text::second_spin)}};
  for (const Outcome outcome : outcomes) {
    std::vector<Branch>& ends = tree[outcome.is_magic() ? 1 : 0].ends;
    const auto value = static_cast<double>(value_of(outcome));
    auto branch = std::ranges::find(ends, value, &Branch::value);
    if (branch == ends.end()) branch = ends.insert(branch, {"", {0, magic_number}, value, value > 0});
    branch->label = joined({branch->label, say.number(outcome.last())}, ", ");
    ++branch->chance.numerator;
  }
  return tree;
}

std::string word_variance(const Locale& say, const Tree& tree) {
  Fraction mean{0, total_weight};
  Fraction square{0, total_weight};
  for (const Share& share : distribution_of(tree)) {
    const std::int64_t weight = share.exact.value_or(Fraction{}).numerator;
    mean.numerator += weight * std::llround(share.value);
    square.numerator += weight * std::llround(share.value * share.value);
  }
  const Fraction variance{square.numerator * total_weight - mean.numerator * mean.numerator,
                          std::int64_t{total_weight} * total_weight};
  return say(text::variance_is, {say.fraction(square), say.fraction(mean), say.fraction(variance.reduced()),
                                 say.decimal(std::sqrt(variance.value()), 2)});
}

Fraction chance_of_multiple(Field field, int times) {
  Fraction chance{0, total_weight};
  for (const Outcome outcome : outcomes)
    chance.numerator += multiple(field, outcome) == times ? outcome.weight() : 0;
  return chance;
}

}  // namespace

Working of_field(const Locale& say, Field field, int top_payout) {
  const Tree tree = wheel_tree(say, [=](Outcome outcome) {
    return field == Field::seven ? lessons::seven_pays(outcome, top_payout) : multiple(field, outcome);
  });
  return {say(text::one_euro_on, {word_field(say, field)}) + " " + say(text::wheel_is_even, {magic_number}),
          tree,
          say(text::event_win),
          say(text::payout),
          Unit::euros,
          say(text::mean_payout_is, {say.percent(mean_of(tree), 2)}) + " " + word_variance(say, tree)};
}

Source of_fields(Field first) {
  const auto make = [](const Locale& say, int option) {
    Working working = of_field(say, fields[option]);
    working.choice = say(text::field);
    working.options = say.each(text::field_names);
    return working;
  };
  return {make, static_cast<int>(first)};
}

Source of_bets(const std::vector<Bet>& bets) {
  return {[bets](const Locale& say, int) {
    return Working{
        say(text::staked_in_all, {say.euros(total_stake(bets))}) + " " +
            say(text::wheel_is_even, {magic_number}),
        wheel_tree(say, [&](Outcome outcome) { return total_payout(bets, outcome) - total_stake(bets); }),
        say(text::event_ahead),
        say(text::gain),
        Unit::euros,
        say(text::mean_gain_is, {word_money(say, expected_loss(bets).value())})};
  }};
}

Source of_outcomes() {
  return {[](const Locale& say, int option) {
    Working working{
        .setting = say(text::wheel_is_even, {magic_number}),
        .tree = wheel_tree(say, [option](Outcome outcome) { return outcome.index() == option ? 1 : 0; }),
        .event = outcome_text(outcomes[option]),
        .conclusion = say(text::outcome_is_expected),
        .choice = say(text::outcome)};
    for (const Outcome outcome : outcomes) working.options.push_back(outcome_text(outcome));
    return working;
  }};
}

Source of_odd_streak(int length) {
  return {[length](const Locale& say, int) {
    const Branch odd{word_field(say, Field::odd), win_chance(Field::odd), 0, true};
    const Branch other{say(text::not_odd), chance_of_multiple(Field::odd, 0)};
    Working working{.setting = say(text::streak_question),
                    .event = say(text::event_odds, {length + 1}),
                    .conclusion = say(text::streak_cancels, {length, word_share(say, odd.chance)})};
    for (int spin = 1; spin <= length; ++spin)
      working.tree.push_back({say(text::nth_spin, {spin}), {other}, odd});
    working.tree.push_back({say(text::nth_spin, {length + 1}), {other, odd}});
    return working;
  }};
}

Working of_opening(const Locale& say, const Opening& opening, Euros start, Euros goal, bool counts_money) {
  const Prospect& whole = opening.prospect;
  Working working{say(text::opening_question, {say.euros(start), say.euros(goal)}),
                  {},
                  say(text::event_early_win),
                  say(counts_money ? text::gain : text::chance_from_there),
                  counts_money ? Unit::euros : Unit::chance,
                  counts_money ? say(text::evening_loses, {word_money(say, whole.loss)})
                               : say(text::chance_is_recursive,
                                     {word_chance(say, whole.chance), word_mean(say, whole.spins),
                                      word_money(say, whole.loss)})};
  for (const OpeningSpin& spin : opening.spins) {
    Fork& fork = working.tree.emplace_back(
        Fork{say(text::bet_on, {say.euros(spin.bet.stake), word_field(say, spin.bet.field)})});
    for (const auto& [times, balance, prospect] : spin.landings) {
      const Fraction chance = chance_of_multiple(spin.bet.field, times);
      if (times == 0 && &spin != &opening.spins.back()) {
        fork.onward = {say(text::bet_lost), chance};
      } else {
        const double gain = static_cast<double>(balance - start) - prospect.loss;
        fork.ends.push_back({say.euros(balance), chance, counts_money ? gain : prospect.chance, times > 0});
      }
    }
  }
  return working;
}

}  // namespace tippstube::working
