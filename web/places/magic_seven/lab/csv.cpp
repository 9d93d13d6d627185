
#include "core/base/csv.h"

#include <cmath>

#include "core/lab/sampling.h"
#include "core/magic_seven/input.h"
#include "core/magic_seven/odds.h"
#include "web/kit/lab/phrases.h"
#include "web/kit/lab/wording.h"
#include "web/kit/ticket/phrases.h"
#include "web/kit/wheel/phrases.h"
#include "web/kit/working/phrases.h"
#include "web/places/magic_seven/lab/phrases.h"
#include "web/places/magic_seven/lab/wheel_lab.h"
#include "web/places/magic_seven/phrases.h"
#include "web/places/magic_seven/wording.h"

namespace tippstube::lab {

using namespace magic_seven;

bool add_fields(Csv& csv, const Locale& say, const WheelLab& /*lab*/) {
  csv.text(say(text::field));
  for (const Outcome outcome : outcomes) csv.text(outcome_text(outcome));
  add_header(csv, say, {text::chance, text::payback, text::variance, text::spread});
  for (const Field field : fields) {
    csv.text(word_field(say, field));
    for (const Outcome outcome : outcomes) csv.number(multiple(field, outcome));
    const double square = variance(field).value();
    for (const double value :
         {win_chance(field).value(), expected_return(field).value(), square, std::sqrt(square)})
      csv.decimal(value, chance_places);
    csv.end_row();
  }
  return true;
}

bool add_bets(Csv& csv, const Locale& say, const WheelLab& lab) {
  const Bets bets = bets_to_study(lab.table);
  add_header(csv.table(say(text::pays_by_outcome)), say,
             {text::outcome, text::chance, {text::pays, true}, {text::net, true}});
  for (const Outcome outcome : outcomes) {
    const Euros paid = total_payout(bets, outcome);
    csv.text(outcome_text(outcome))
        .decimal(Fraction{outcome.weight(), total_weight}.value(), chance_places)
        .number(paid)
        .number(paid - total_stake(bets))
        .end_row();
  }
  add_header(csv.table(say(text::the_bets)), say, {text::field, {text::stake, true}});
  for (const Bet bet : bets) csv.text(word_field(say, bet.field)).number(bet.stake).end_row();
  return true;
}

bool add_systems(Csv& csv, const Locale& say, const WheelLab& lab) {
  if (lab.simulated.finished() == nullptr) return false;
  const std::vector<SystemResult>& results = lab.simulated.finished()->reply;
  const Phrase& attempts = text::quantities[static_cast<int>(Quantity::attempts)];
  add_header(csv.table(say(text::systems_to_compare)), say,
             {text::system,
              text::exact,
              text::mean_spins,
              {text::mean_loss, true},
              attempts,
              text::simulated,
              text::interval_from,
              text::interval_to});
  for (const auto& [system, first_bet, exact, simulated] : results) {
    csv.text(word_system(say, system))
        .decimal(exact.chance, chance_places)
        .decimal(exact.spins, mean_places)
        .decimal(exact.loss, mean_places)
        .number(simulated.count);
    if (const Fraction share{simulated.reached, simulated.count}; simulated.count > 0) {
      for (const double value : {share.value(), interval_of(share).least, interval_of(share).most})
        csv.decimal(value, mean_places);
    }
    csv.end_row();
  }
  add_header(csv.table(say(text::shares_so_far)), say,
             {text::system, attempts, text::share_reached, text::simulated});
  for (const SystemResult& result : results) {
    for (const auto [count, reached] : result.simulated.reached_so_far)
      csv.text(word_system(say, result.system))
          .number(count)
          .number(reached)
          .decimal(Fraction{reached, count}.value(), mean_places)
          .end_row();
  }
  add_header(csv.table(say(text::first_attempts)), say,
             {text::system, text::attempt, text::spins, {text::balance, true}});
  for (const SystemResult& result : results) {
    for (int i = 0; i < std::ssize(result.simulated.paths); ++i) {
      for (const auto [spins, balance] : result.simulated.paths[i])
        csv.text(word_system(say, result.system)).number(i + 1).number(spins).number(balance).end_row();
    }
  }
  return true;
}

bool add_spins(Csv& csv, const Locale& say, const WheelLab& lab) {
  const Statistics& statistics = lab.table.statistics;
  add_header(csv, say, {text::outcome, text::seen, text::expected});
  for (const Outcome outcome : outcomes) {
    csv.text(outcome_text(outcome)).number(statistics.spins_by_outcome[outcome.index()]);
    csv.decimal(static_cast<double>(statistics.spins()) * outcome.weight() / total_weight, 2).end_row();
  }
  return true;
}

}  // namespace tippstube::lab
