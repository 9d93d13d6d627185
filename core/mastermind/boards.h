// All of a player's Mastermind games. They stand side by side, so that none disturbs another.
#pragma once

#include <optional>

#include "core/mastermind/breaker.h"
#include "core/mastermind/challenge.h"
#include "core/mastermind/daily.h"

namespace tippstube::mastermind {

// The record of free games under one preset.
struct Tally {
  // Wins by guesses needed, from one up. The last entry also holds every longer game.
  using Spread = std::array<std::int64_t, max_rows + 1>;

  std::int64_t lost = 0;
  Spread unaided{};
  Spread hinted{};
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;

  std::int64_t won() const;
  std::int64_t played() const { return won() + lost; }
  bool operator==(const Tally&) const = default;
};

using Tallies = std::array<Tally, preset_names.size()>;

enum class Board { free, daily, challenge, breaker };
inline constexpr std::array<std::string_view, 4> board_names{"free", "daily", "challenge", "breaker"};

struct Boards {
  Board active = Board::free;
  Game free{};
  DailyLog daily{};
  Day day = 0;  // of the daily attempt that is shown
  std::optional<Game> challenge{};
  Breaker breaker{};
  Tallies tallies{};

  bool operator==(const Boards&) const = default;
};

// Stores the active game's next state, and counts it if that ends it.
Boards with_active_game(Boards boards, const Game& game);

// A free game that is left under way counts as lost.
Boards start_free_game(Boards boards, Rules rules, Variant variant, Chance& chance);
Boards open_daily(Boards boards, Day day, Day today);

// Goes on with the challenge if it is the one already begun.
Boards open_challenge(Boards boards, const Challenge& challenge);
Challenge challenge_of(const Game& game);
bool holds_challenge(const Boards& boards, const Challenge& challenge);

}  // namespace tippstube::mastermind
