#pragma once

#include "core/mastermind/boards.h"
#include "core/mastermind/saved/open_row.h"
#include "core/mastermind/saved/puzzle_log.h"
#include "core/save/archive.h"

namespace tippstube::mastermind {

struct KeptRow {
  std::string board{};  // a name that tells it from every other
  int row = 0;          // once the board has gone on, only the notes and what was told still hold
  OpenRow open{};
};

struct PastGame {
  Day day = 0;
  Game game{};
  std::optional<int> accuracy{};  // in per cent, once it has been reviewed

  bool awaits_rating(const Game& reviewed) const { return !accuracy && game == reviewed; }
};

// Which rows are pointed out before they are checked.
enum class Warnings { never, repeats, contradictions };

struct Save {
  static constexpr std::string_view section = "mastermind";
  static constexpr int version = 1;
  static constexpr std::size_t most_earlier_challenges = 20;
  static constexpr std::size_t most_open_rows = 24;
  static constexpr std::size_t most_past_games = 50;
  static constexpr std::size_t longest_past_game = 30;

  Boards boards{};
  bool codes_left = true;
  std::vector<Game> earlier_challenges{};  // the oldest first; the latest is among the boards
  std::vector<KeptRow> open_rows{};        // likewise
  bool breaker_has_rules = false;          // of its own; otherwise it takes the free game's
  Tallies put_by{};                        // by a reset
  Warnings warnings = Warnings::repeats;
  bool daily_hard = false;
  std::vector<PastGame> history{};  // the oldest first
  PuzzleLog puzzles{};

  void describe(Archive& archive);
  void merge(const Save& other);

  const Game* find_challenge(const Challenge& challenge) const;
  // Makes it the latest, and keeps the one before.
  void take_up(const Challenge& challenge);
  OpenRow open_row(const std::string& board, int row, Shape shape) const;
  void keep(const KeptRow& kept);
  void drop_row(const std::string& board);
  void remember(const PastGame& past);
  bool is_unrated(const Game& game) const;
  // A mistake, by its row, comes back as an exercise.
  void rate(const Game& game, int accuracy, std::optional<int> mistake);
  std::int64_t free_games() const;
  std::int64_t finished_dailies() const;
  // Those before a reset too.
  std::int64_t games_finished() const;
};

}  // namespace tippstube::mastermind
