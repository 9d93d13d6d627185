#include "core/mastermind/game.h"

#include <algorithm>

#include "core/mastermind/candidates.h"

namespace tippstube::mastermind {
namespace {

using Cause = GuessRefusal::Cause;

// Ties go to the fewest black pins, so a win is conceded only when one code is left.
Code most_evasive_secret(const Game& game, const Code& guess) {
  const std::vector<Group> groups = split_candidates(game.rules.shape, game.turns, guess);
  const Group& largest = *std::ranges::max_element(groups, {}, &Group::size);
  return score(game.secret, guess) == largest.pins ? game.secret : largest.first;
}

}  // namespace

Status Game::status() const {
  if (!turns.empty() && turns.back().pins.black == rules.shape.pegs) return Status::won;
  if (rules.rows != no_row_limit && std::ssize(turns) >= rules.rows) return Status::lost;
  return given_up ? Status::given_up : Status::playing;
}

Game start_game(Rules rules, Variant variant, Chance& chance) {
  return {rules, variant, code_at(rules.shape, chance.below(code_count(rules.shape)))};
}

Move play(Game game, std::string_view guess) {
  if (game.is_over()) return GuessRefusal{Cause::game_over};
  if (std::ssize(game.turns) >= max_turns) return GuessRefusal{Cause::board_full};
  const auto code = read_code(game.rules.shape, guess);
  if (!code) return code.refusal();
  if (game.variant.hard) {
    if (const auto row = row_ruling_out(game.turns, *code))
      return GuessRefusal{.cause = Cause::ruled_out, .row = *row};
  }
  if (game.variant.devious) game.secret = most_evasive_secret(game, *code);
  game.turns.push_back({*code, score(game.secret, *code)});
  return game;
}

Move give_up(Game game) {
  if (game.is_over()) return GuessRefusal{Cause::game_over};
  game.given_up = true;
  return game;
}

Game rewind(Game game, int row) {
  game.turns.resize(std::min(game.turns.size(), static_cast<std::size_t>(row)));
  game.given_up = false;
  std::erase_if(game.hinted_rows, [row](int hinted) { return hinted >= row; });
  return game;
}

}  // namespace tippstube::mastermind
