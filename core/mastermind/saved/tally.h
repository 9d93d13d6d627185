// The statistics of free games, worked out from the counts. Each preset has its own.
#pragma once

#include <array>
#include <string>

#include "core/mastermind/game.h"
#include "core/save/counts.h"

namespace tippstube::mastermind {

struct Tally {
  // Wins by guesses needed, from one up. The last entry also holds every longer game.
  using Spread = std::array<std::int64_t, max_rows + 1>;

  std::int64_t lost = 0;
  Spread unaided{};
  Spread hinted{};
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
  std::int64_t unsorted_wins = 0;  // of which an old save has forgotten the guesses

  std::int64_t won() const;
  std::int64_t played() const { return won() + lost; }
  // As lost, unless it is won.
  void count(const Game& game);
};

// The streak is the wins that no loss has come after, on a device that knew of them.
Tally tally_of(const Counts& counts, Preset preset);
// Those before a reset too.
std::int64_t games_ever(const Counts& counts);

// A game with an id may be finished on several devices. It counts once, with its best result.
void count_game(Counts& counts, const Game& game, const std::string& game_id, const std::string& device);
// What an older format has counted, on top of what was added before.
void count_earlier(Counts& counts, Preset preset, const Tally& tally);

}  // namespace tippstube::mastermind
