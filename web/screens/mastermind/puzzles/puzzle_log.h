// What the player has done with puzzles.
#pragma once

#include "core/mastermind/training.h"
#include "core/profile/archive.h"

namespace tippstube {

struct PuzzleAttempt {
  enum class Source { link, daily, course, endless, slip };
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
  static constexpr std::size_t most_slips = 10;

  std::string active{};                   // the id of the one that is shown, if any
  std::vector<PuzzleAttempt> attempts{};  // the oldest first
  unsigned course_solved = 0;             // a bit for each puzzle, counted through all lessons
  mastermind::Standing standing{};
  std::array<std::int64_t, mastermind::max_level> solved_by_level{};
  mastermind::DayRuns days{};
  std::vector<std::string> slips{};  // ids of exercises that wait

  void describe(Archive& archive);
  void merge(const PuzzleLog& other);

  const PuzzleAttempt* find(const std::string& id) const;
  void keep(const PuzzleAttempt& attempt);
  // Also counts it, wherever it counts.
  void finish(const PuzzleAttempt& attempt, int level, std::optional<Day> day);
  void add_slip(const std::string& id);
  std::int64_t solved() const;
  // How many of a lesson's puzzles are solved, from its first on.
  int progress_in(int lesson) const;
};

int course_length();

}  // namespace tippstube
