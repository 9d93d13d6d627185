#include "web/kit/ticket/wording.h"

#include <algorithm>
#include <cmath>

#include "core/base/typed_text.h"
#include "core/joker/odds.h"
#include "web/kit/ticket/phrases.h"

namespace tippstube {
namespace {

std::string word_assumption(const Locale& say, const joker::Ticket& ticket) {
  return ticket.matches() == joker::long_length ? say(text::jackpot_assumed, {say.cents(ticket.prize())})
                                                : "";
}

}  // namespace

std::string word_refusal(const Locale& say, joker::Rules rules, joker::TipRefusal refusal) {
  const auto with_range = [&](const Phrase& phrase) {
    return say(phrase, {padded(rules, 0), padded(rules, number_count(rules) - 1)});
  };
  switch (refusal) {
    case joker::TipRefusal::empty:
      return with_range(text::tip_empty);
    case joker::TipRefusal::negative:
      return with_range(text::tip_negative);
    case joker::TipRefusal::not_a_number:
      return with_range(text::tip_not_a_number);
    case joker::TipRefusal::too_large:
      return with_range(text::tip_too_large);
    case joker::TipRefusal::too_long:
      return say(text::input_too_long, {max_input_length});
  }
  return {};
}

std::string word_game(const Locale& say, joker::Rules rules) {
  if (rules == joker::real_rules) return say(text::real_game);
  if (rules.mode == joker::real_rules.mode) return say(text::simplified_game);
  return say(text::simplified) + " · " + say(text::joker_modes[static_cast<int>(rules.mode)]);
}

std::string word_net(const Locale& say, Cents won, Cents spent) {
  return (won > spent ? "+" : "") + say.cents(won - spent);
}

std::string word_mean_prize(const Locale& say, joker::Rules rules) {
  return say.cents(std::llround(mean_prize(rules).value()));
}

std::string word_tariff(const Locale& say, joker::Rules rules, Cents jackpot) {
  const std::string real_mean = word_mean_prize(say, joker::real_rules);
  const std::string top_prize = say(
      jackpot == joker::prizes.back() ? text::jackpot_assumed : text::jackpot_chosen, {say.cents(jackpot)});
  return joined({rules == joker::real_rules ? "" : say(text::real_game_differs, {real_mean}),
                 say(text::tariff_date), rules.digits == joker::long_length ? top_prize : ""},
                " ");
}

std::string word_matches(const Locale& say, const joker::Ticket& ticket) {
  const bool exact_miss = ticket.rules.mode == joker::Mode::exact && !ticket.is_full_match();
  return exact_miss ? say(text::tip_did_not_win) : say(text::digits_match, ticket.matches());
}

std::string word_rarity(const Locale& say, const joker::Ticket& ticket) {
  if (ticket.matches() == joker::long_length) return word_assumption(say, ticket);
  const double chance = chance_of(ticket.rules, ticket.matches()).value();
  if (ticket.matches() > 0) return say(text::one_ticket_in, {std::llround(1 / chance)});
  // Digits that agree and don't count need the reason.
  const bool has_agreeing_digit = !std::ranges::equal(
      padded(ticket.rules, ticket.tip), padded(ticket.rules, ticket.drawn), std::not_equal_to());
  if (has_agreeing_digit && ticket.rules.mode != joker::Mode::exact)
    return say(ticket.rules.mode == joker::Mode::left ? text::first_is_wrong : text::last_is_wrong);
  return say(text::most_tickets,
             {say.percent(chance, ticket.rules.mode == joker::Mode::exact ? ticket.rules.digits - 2 : 0)});
}

std::string word_result(const Locale& say, const joker::Ticket& ticket) {
  return joined(
      {ticket.is_full_match() ? say(text::congratulations) + " 🎉" : "",
       say(text::drawn_is, {padded(ticket.rules, ticket.drawn)}),
       say(text::tip_is, {padded(ticket.rules, ticket.tip)}), word_matches(say, ticket) + ".",
       ticket.prize() > 0 ? say(text::you_win, {say.cents(ticket.prize())}) : "",
       word_assumption(say, ticket),
       ticket.prize() > 0 && ticket.rules != joker::real_rules ? say(text::simplified_game) + "." : ""},
      " ");
}

}  // namespace tippstube
