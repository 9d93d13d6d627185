#include "web/screens/lab/sharing.h"

#include <cmath>

#include "core/joker/odds.h"
#include "core/lab/csv.h"
#include "core/lab/sampling.h"
#include "core/magic_seven/input.h"
#include "core/magic_seven/odds.h"
#include "web/screens/lab/parts.h"
#include "web/screens/lab/wording.h"
#include "web/screens/magic_seven/wording.h"
#include "web/text/joker.h"
#include "web/text/magic_seven.h"

namespace tippstube::lab {
namespace {

using namespace magic_seven;

constexpr int chance_places = 12;
constexpr int mean_places = 6;

struct Column {
  Column(const Phrase& phrase, bool holds_euros = false) : title(phrase), is_money(holds_euros) {}
  const Phrase& title;
  bool is_money;
};

void add_header(Csv& csv, const Locale& say, std::initializer_list<Column> columns) {
  for (const Column& column : columns)
    csv.text(column.is_money ? say(text::in_euros, {say(column.title)}) : say(column.title));
  csv.end_row();
}

// The seed gets a label in its own cell, or a spreadsheet would make a number of "007" and a date of "4-2".
void add_origin(Csv& csv, const Locale& say, const Lab& lab) {
  csv.end_row().text(say(text::named_value, {say(text::seed), *lab.link.seed})).end_row();
  csv.text(say(text::named_value, {say(text::link), address_of(lab)})).end_row();
}

void add_prizes(Csv& csv, const Locale& say, const Lab& lab) {
  add_header(csv, say, {text::matching_digits, text::chance, {text::prize, true}, text::payback});
  for (const joker::Tier& tier : tiers(lab.link.tickets.rules)) {
    const double chance = tier.chance.value();
    csv.number(tier.matches)
        .decimal(chance, mean_places)
        .fixed_point(tier.prize, 2)
        .decimal(chance * tier.prize / joker::ticket_price, mean_places)
        .end_row();
  }
}

void add_tickets(Csv& csv, const Locale& say, const Lab& lab) {
  const auto& [job, result] = *lab.tickets.finished();
  add_header(csv, say, {text::matching_digits, text::seen, text::expected});
  for (const joker::Tier& tier : tiers(job.setup.rules))
    csv.number(tier.matches)
        .number(result.ledger.tickets_by_matches[tier.matches])
        .decimal(tier.chance.value() * result.ledger.tickets(), mean_places)
        .end_row();
  add_header(
      csv.end_row(), say,
      {text::tickets, text::years, {text::spent, true}, {text::won, true}, {text::expected_winnings, true}});
  const double mean = mean_prize(job.setup.rules).value() / cents_per_euro;
  for (const auto [tickets, won] : result.won) {
    csv.number(tickets)
        .decimal(Fraction{tickets, tickets_a_year}.value(), 2)
        .fixed_point(tickets * joker::ticket_price, 2);
    csv.fixed_point(won, 2).decimal(mean * tickets, 4).end_row();
  }
  add_origin(csv, say, lab);
}

void add_fields(Csv& csv, const Locale& say, const Lab& /*lab*/) {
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
}

void add_bets(Csv& csv, const Locale& say, const Lab& lab) {
  const Bets bets = bets_to_study(lab.session.profile().magic_seven);
  add_header(csv, say, {text::outcome, text::chance, {text::pays, true}, {text::net, true}});
  for (const Outcome outcome : outcomes) {
    const Euros paid = total_payout(bets, outcome);
    csv.text(outcome_text(outcome))
        .decimal(Fraction{outcome.weight(), total_weight}.value(), chance_places)
        .number(paid)
        .number(paid - total_stake(bets))
        .end_row();
  }
  add_header(csv.end_row(), say, {text::field, {text::stake, true}});
  for (const Bet bet : bets) csv.text(word_field(say, bet.field)).number(bet.stake).end_row();
}

void add_systems(Csv& csv, const Locale& say, const Lab& lab) {
  const std::vector<SystemResult>& results = lab.simulated.finished()->reply;
  const Phrase& attempts = text::quantities[static_cast<int>(Quantity::attempts)];
  add_header(csv, say,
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
  add_header(csv.end_row(), say, {text::system, attempts, text::share_reached, text::simulated});
  for (const SystemResult& result : results) {
    for (const auto [count, reached] : result.simulated.reached_so_far)
      csv.text(word_system(say, result.system))
          .number(count)
          .number(reached)
          .decimal(Fraction{reached, count}.value(), mean_places)
          .end_row();
  }
  add_header(csv.end_row(), say, {text::system, text::attempt, text::spins, {text::balance, true}});
  for (const SystemResult& result : results) {
    for (int i = 0; i < std::ssize(result.simulated.paths); ++i) {
      for (const auto [spins, balance] : result.simulated.paths[i])
        csv.text(word_system(say, result.system)).number(i + 1).number(spins).number(balance).end_row();
    }
  }
  add_origin(csv, say, lab);
}

void add_spins(Csv& csv, const Locale& say, const Lab& lab) {
  const Statistics& statistics = lab.session.profile().magic_seven.statistics;
  add_header(csv, say, {text::outcome, text::seen, text::expected});
  for (const Outcome outcome : outcomes) {
    csv.text(outcome_text(outcome)).number(statistics.spins_by_outcome[outcome.index()]);
    csv.decimal(static_cast<double>(statistics.spins()) * outcome.weight() / total_weight, 2).end_row();
  }
}

void export_csv(Lab& lab, CsvStyle style) {
  constexpr std::array writers{add_prizes, add_tickets, add_fields, add_bets, add_systems, add_spins};
  const int topic = static_cast<int>(lab.link.topic);
  Csv csv(style);
  writers[topic](csv, lab.session.locale(), lab);
  lab.session.platform.export_file(std::string("tippstube-").append(topic_names[topic]).append(".csv"),
                                   csv.file());
}

}  // namespace

std::string address_of(const Lab& lab) {
  const GameId game = belongs_to_joker(lab.link.topic) ? GameId::joker : GameId::magic_seven;
  return lab.session.platform.link_base()
      .append("?")
      .append(query_text(link_query(lab.link)))
      .append("#")
      .append(game_names[static_cast<int>(game)]);
}

void offer_csv(Lab& lab) {
  const Locale say = lab.session.locale();
  const Topic topic = lab.link.topic;
  if ((topic == Topic::tickets && lab.tickets.finished() == nullptr) ||
      (topic == Topic::systems && lab.simulated.finished() == nullptr))
    return lab.session.refuse(say(text::no_result_yet));
  lab.session.clear_alert();
  ask_for_choice(lab.session, text::csv_title,
                 {.label = say(text::csv_question),
                  .options = say.each(text::csv_styles),
                  .choose = [&lab](int index) { export_csv(lab, static_cast<CsvStyle>(index)); }});
}

}  // namespace tippstube::lab
