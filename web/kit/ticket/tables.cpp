#include "web/kit/ticket/tables.h"

#include "core/joker/odds.h"
#include "web/kit/ticket/phrases.h"
#include "web/kit/ticket/wording.h"
#include "web/widgets/chart.h"
#include "web/widgets/surfaces.h"
#include "web/widgets/table.h"

namespace tippstube {

using namespace ui;

void draw_prize_table(Flow& flow, joker::Rules rules, int marked_matches, Cents jackpot) {
  const Locale& say = flow.ui.say;
  Table prizes{say(text::prizes), say.each(text::prize_columns)};
  for (const joker::Tier& tier : tiers(rules)) {
    if (tier.matches == marked_matches) prizes.marked_row = static_cast<int>(prizes.rows.size());
    const Fraction chance = tier.chance.reduced();
    prizes.rows.push_back({say.number(tier.matches),
                           say(text::chance_in, {chance.numerator, chance.denominator}),
                           say.cents(tier.matches == joker::long_length ? jackpot : tier.prize)});
  }
  table(flow, prizes);
  flow.note(word_tariff(say, rules, jackpot));
}

void draw_rules_choice(ui::Flow& flow, joker::Rules rules, const std::function<void(joker::Rules)>& choose) {
  const Locale& say = flow.ui.say;
  flow.choice({"mode", say(text::joker_mode), say.each(text::joker_modes), static_cast<int>(rules.mode),
               [choose, rules](int index) { choose({static_cast<joker::Mode>(index), rules.digits}); }});
  flow.choice({"digits",
               say(text::joker_length),
               {say(text::n_digits, {joker::short_length}), say(text::n_digits, {joker::long_length})},
               rules.digits == joker::short_length ? 0 : 1,
               [choose, rules](int index) {
                 choose({rules.mode, index == 0 ? joker::short_length : joker::long_length});
               }});
}

void draw_ledger(Flow& flow, const joker::Ledger& ledger) {
  const Locale& say = flow.ui.say;
  flow.scoreboard(&Materials::lacquer, draw_lacquer,
                  {{say(text::tickets), say.number(ledger.tickets())},
                   {say(text::spent), say.cents(ledger.spent())},
                   {say(text::won), say.cents(ledger.won())},
                   {say(text::net), word_net(say, ledger.won(), ledger.spent())}});
  if (ledger.tickets() == 0) return flow.note(say(text::nothing_played));
  BarChart matches{.id = "ledger-chart",
                   .name = say(text::your_tickets),
                   .category_label = say(text::matching_digits),
                   .y = {say(text::tickets)},
                   .bars = {say(text::tickets)}};
  std::span<const std::int64_t> counts = ledger.tickets_by_matches;
  while (std::ssize(counts) > joker::short_length + 1 && counts.back() == 0)
    counts = counts.first(counts.size() - 1);
  for (const std::int64_t count : counts) {
    matches.categories.push_back(say.number(std::ssize(matches.categories)));
    matches.bars.values.push_back(static_cast<double>(count));
  }
  chart(flow, matches);
  flow.note(say(text::ledger_holds_both));
}

}  // namespace tippstube
