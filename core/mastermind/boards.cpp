#include "core/mastermind/boards.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind {
namespace {

void count_game(Boards& boards, const Game& game) {
  Tally& tally = boards.tallies[static_cast<int>(preset_of(game.rules))];
  if (game.status() != Status::won) {
    ++tally.lost;
    tally.streak = 0;
    return;
  }
  Tally::Spread& spread = game.hinted ? tally.hinted : tally.unaided;
  ++spread[std::min(game.turns.size(), spread.size()) - 1];
  tally.best_streak = std::max(tally.best_streak, ++tally.streak);
}

}  // namespace

std::int64_t Tally::won() const {
  return std::accumulate(hinted.begin(), hinted.end(),
                         std::accumulate(unaided.begin(), unaided.end(), std::int64_t{0}));
}

Boards with_active_game(Boards boards, const Game& game) {
  if (boards.active == Board::daily) {
    boards.daily = record_daily(std::move(boards.daily), boards.day, game);
  } else if (boards.active == Board::challenge) {
    boards.challenge = game;
  } else {
    if (game.is_over() && !boards.free.is_over()) count_game(boards, game);
    boards.free = game;
  }
  return boards;
}

Boards start_free_game(Boards boards, Rules rules, Variant variant, Chance& chance) {
  if (boards.free.is_under_way()) count_game(boards, boards.free);
  boards.free = start_game(rules, variant, chance);
  boards.active = Board::free;
  return boards;
}

Boards open_daily(Boards boards, Day day, Day today) {
  day = writable_day(day);
  boards.daily = begin_daily(std::move(boards.daily), day, today);
  boards.day = day;
  boards.active = Board::daily;
  return boards;
}

Challenge challenge_of(const Game& game) { return {game.rules, game.secret, game.variant.hard}; }

bool holds_challenge(const Boards& boards, const Challenge& challenge) {
  return boards.challenge && challenge_of(*boards.challenge) == challenge;
}

Boards open_challenge(Boards boards, const Challenge& challenge) {
  if (!holds_challenge(boards, challenge))
    boards.challenge =
        Game{.rules = challenge.rules, .variant = {.hard = challenge.hard}, .secret = challenge.secret};
  boards.active = Board::challenge;
  return boards;
}

}  // namespace tippstube::mastermind
