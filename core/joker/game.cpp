#include "core/joker/game.h"

#include <numeric>

namespace tippstube::joker {

std::int64_t Ledger::tickets() const {
  return std::accumulate(tickets_by_matches.begin(), tickets_by_matches.end(), std::int64_t{0});
}

Cents Ledger::won() const {
  return std::inner_product(tickets_by_matches.begin(), tickets_by_matches.end(), prizes.begin(), Cents{0});
}

Result<Game, TipRefusal> play(Game game, std::string_view tip, Chance& chance) {
  const auto number = read_tip(game.rules, tip);
  if (!number) return number.refusal();
  game.last = draw_ticket(game.rules, *number, chance);
  game.shows_result = true;
  ++game.ledger.tickets_by_matches[game.last->matches()];
  return game;
}

Game clear_board(Game game) {
  game.shows_result = false;
  return game;
}

Game change_rules(Game game, Rules rules) {
  if (rules == game.rules) return game;
  game.rules = rules;
  return clear_board(game);
}

}  // namespace tippstube::joker
