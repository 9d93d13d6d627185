#pragma once

#include "core/mastermind/boards.h"
#include "core/mastermind/coach.h"
#include "core/profile/archive.h"
#include "web/screens/mastermind/draft.h"
#include "web/screens/mastermind/puzzles/puzzle_log.h"
#include "web/text/mastermind.h"
#include "web/widgets/flow.h"

namespace tippstube {

// What the player has put together on one board, and not yet played.
struct OpenRow {
  std::string board{};
  int row = 0;  // the next three mean nothing once the board has gone on
  Draft draft{};
  mastermind::Pins pins{};  // when the computer guesses
  std::optional<mastermind::Hint> hint{};
  mastermind::Facts notes{};
  mastermind::Facts told{};  // by Explain
};

struct PastGame {
  Day day = 0;
  mastermind::Game game{};
  std::optional<int> accuracy{};  // in per cent, once it has been reviewed
};

// Which rows are pointed out before they are checked.
enum class Warnings { never, repeats, contradictions };

struct MastermindSave {
  static constexpr int version = 1;
  static constexpr Phrase merging = text::merging_mastermind;
  static constexpr std::size_t most_earlier_challenges = 20;
  static constexpr std::size_t most_open_rows = 24;
  static constexpr std::size_t most_past_games = 50;
  static constexpr std::size_t longest_past_game = 30;

  mastermind::Boards boards{};
  bool codes_left = true;
  std::vector<mastermind::Game> earlier_challenges{};  // the oldest first; the latest is among the boards
  std::vector<OpenRow> open_rows{};                    // likewise
  bool breaker_has_rules = false;                      // of its own; otherwise it takes the free game's
  mastermind::Tallies put_by{};                        // by a reset
  Warnings warnings = Warnings::repeats;
  bool daily_hard = false;
  std::vector<PastGame> history{};  // the oldest first
  PuzzleLog puzzles{};

  void describe(Archive& archive);
  void merge(const MastermindSave& other);
  std::vector<ui::Figure> summary(const Locale& say) const;

  const mastermind::Game* find_challenge(const mastermind::Challenge& challenge) const;
  // Makes it the latest, and keeps the one before.
  void take_up(const mastermind::Challenge& challenge);
  void keep(const OpenRow& open_row);
  void remember(const PastGame& past);
  std::int64_t games_finished() const;
};

}  // namespace tippstube
