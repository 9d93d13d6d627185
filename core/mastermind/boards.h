// A player's boards stand side by side, so that none disturbs another.
#pragma once

#include <optional>

#include "core/base/calendar.h"
#include "core/mastermind/breaker.h"
#include "core/mastermind/challenge.h"
#include "core/mastermind/game.h"

namespace tippstube::mastermind {

enum class Board { free, daily, challenge, breaker };
inline constexpr std::array<std::string_view, 4> board_names{"free", "daily", "challenge", "breaker"};

struct Boards {
  Board active = Board::free;
  Game free{};
  Day day = 0;                           // of the daily code that was last shown
  std::optional<Challenge> challenge{};  // the latest
  Breaker breaker{};

  bool operator==(const Boards&) const = default;
};

inline Challenge challenge_of(const Game& game) { return {game.rules, game.secret, game.variant.hard}; }

inline Game game_of(const Challenge& challenge) {
  return {.rules = challenge.rules, .variant = {.hard = challenge.hard}, .secret = challenge.secret};
}

}  // namespace tippstube::mastermind
