#include "core/joker/save.h"

#include "core/base/typed_text.h"

namespace tippstube::joker {
namespace {

void describe_rules(Archive& archive, Rules& rules) {
  archive.choice("mode", rules.mode, mode_names);
  archive.number("digits", rules.digits, short_length, long_length);
  archive.require("digits", [&] { return is_valid_length(rules.digits); });
}

void describe_ticket(Archive& archive, Ticket& ticket) {
  describe_rules(archive, ticket.rules);
  archive.number("tip", ticket.tip, 0, number_count(ticket.rules) - 1);
  archive.number("drawn", ticket.drawn, 0, number_count(ticket.rules) - 1);
}

void describe_game(Archive& archive, Game& game) {
  describe_rules(archive, game.rules);
  archive.counts("ticketsByMatches", game.ledger.tickets_by_matches, max_count);
  archive.maybe("lastTicket", game.last, [&](Ticket& ticket) {
    archive.object("lastTicket", [&] { describe_ticket(archive, ticket); });
  });
  archive.flag("showsResult", game.shows_result);
  archive.require("showsResult",
                  [&] { return !game.shows_result || (game.last && game.last->rules == game.rules); });
}

void describe_life(Archive& archive, Life& life) {
  describe_rules(archive, life.rules);
  archive.number("tip", life.tip, 0, number_count(life.rules) - 1);
  archive.number("seed", life.seed, 0, LifeSave::seed_bound);
  archive.spelled("firstDay", life.first_day, iso_date, read_iso_date);
}

}  // namespace

void Save::describe(Archive& archive) {
  archive.object("game", [&] { describe_game(archive, game); });
  archive.text("entry", entry);
  archive.require("entry", [&] { return excerpt(entry, max_input_length + 1) == entry; });
  archive.counts("putBy", put_by.tickets_by_matches, max_count);
}

void Save::merge(const Save& other) {
  if (other.game.ledger.tickets() > game.ledger.tickets()) game.ledger = other.game.ledger;
}

Ledger sum(Ledger earlier, const Ledger& later) {
  add_each(earlier.tickets_by_matches, later.tickets_by_matches);
  return earlier;
}

void LifeSave::describe(Archive& archive) {
  archive.maybe("life", life,
                [&](Life& own) { archive.object("life", [&] { describe_life(archive, own); }); });
  archive.number("watched", watched, 0, tickets_a_life);
}

void LifeSave::merge(const LifeSave& other) {
  if (!life) *this = other;
}

}  // namespace tippstube::joker
