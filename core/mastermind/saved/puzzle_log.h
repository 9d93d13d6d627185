// What the player has done with puzzles.
#pragma once

#include "core/mastermind/puzzles/training.h"
#include "core/save/archive.h"

namespace tippstube::mastermind {

struct PuzzleAttempt {
  enum class Source { link, daily, course, endless, mistake };
  enum class State { open, solved, given_up };
  static constexpr int most_wrong_answers = 999;

  std::string id{};
  Source source = Source::link;
  int course_index = 0;
  State state = State::open;
  int wrong_answers = 0;
  bool helped = false;
  bool on_time = false;  // a daily puzzle that was first answered on its day
};

struct PuzzleLog {
  static constexpr std::size_t most_attempts = 40;
  static constexpr std::size_t most_mistakes = 10;

  std::string active{};                   // the id of the one that is shown, if any
  std::vector<PuzzleAttempt> attempts{};  // the oldest first
  unsigned course_solved = 0;             // a bit for each puzzle, counted through all chapters
  Standing standing{};
  std::array<std::int64_t, max_level> solved_by_level{};
  SolvedDays days{};
  std::vector<std::string> mistakes{};  // ids of exercises that wait

  void describe(Archive& archive);
  void merge(const PuzzleLog& other);

  const PuzzleAttempt* find(const std::string& id) const;
  void keep(const PuzzleAttempt& attempt);
  // Also counts it, wherever it counts.
  void finish(const PuzzleAttempt& attempt, int level, std::optional<Day> day);
  void add_mistake(const std::string& id);
  std::int64_t solved() const;
  // How many of a chapter's puzzles are solved, from its first on.
  int progress_in(int chapter) const;
};

int course_length();

}  // namespace tippstube::mastermind
