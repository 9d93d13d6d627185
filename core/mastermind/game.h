// One game against the computer's code.
#pragma once

#include <string_view>
#include <vector>

#include "core/base/chance.h"
#include "core/mastermind/input.h"

namespace tippstube::mastermind {

// Even a board without a row limit ends here, which keeps a save small.
inline constexpr int max_turns = 500;

struct Variant {
  bool hard = false;     // each guess must fit all answers so far
  bool devious = false;  // the computer gives the answer that keeps the most codes alive
  bool operator==(const Variant&) const = default;
};

enum class Status { playing, won, lost, given_up };

struct Game {
  Rules rules = standard_rules;
  Variant variant{};
  Code secret{};  // fits every answer so far; in devious mode it changes to stay so
  std::vector<Turn> turns{};
  bool given_up = false;
  bool hinted = false;
  unsigned crossed_out = 0;        // the player's notes, a bit for each colour
  std::vector<int> hinted_rows{};  // those whose guess a hint had filled in

  Status status() const;
  bool is_over() const { return status() != Status::playing; }
  bool is_begun() const { return !turns.empty() || is_over(); }
  bool is_under_way() const { return !turns.empty() && !is_over(); }
  bool operator==(const Game&) const = default;
};

using Move = Result<Game, GuessRefusal>;

// The rules must have no fault.
Game start_game(Rules rules, Variant variant, Chance& chance);

Move play(Game game, std::string_view guess);
Move give_up(Game game);

// The same game as it stood before the given row.
Game rewind(Game game, int row);

}  // namespace tippstube::mastermind
