// What the player has done with puzzles.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/mastermind/puzzles/training.h"
#include "core/mastermind/saved/earlier_days.h"

namespace tippstube::mastermind {

// The latest try at a puzzle.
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
  std::int64_t order = 0;

  // Any other is finished for good.
  bool may_repeat() const { return source == Source::course || source == Source::mistake; }

  void describe_values(Archive& archive);
  void describe(Archive& archive, const char* key);
  void merge(const PuzzleAttempt& other);
  bool operator==(const PuzzleAttempt&) const = default;
};

// A finished puzzle, or a day's from its beginning. It is kept for all time, with its best result.
struct PuzzleRecord {
  std::string id{};  // the date, or the level and a hash of the puzzle's id
  PuzzleAttempt::State state = PuzzleAttempt::State::open;
  int wrong_answers = 0;
  bool helped = false;
  bool is_late = false;
  bool is_earlier = false;  // an older format has counted it
  std::optional<Day> day{};

  static PuzzleRecord of(const PuzzleAttempt& attempt, std::optional<Day> day);
  static std::string page_of(const std::string& id);
  void describe(Archive& archive, const char* key);
  void merge(const PuzzleRecord& other);
  bool operator==(const PuzzleRecord&) const = default;
};

// The exercise that a costly guess has become.
struct Mistake {
  std::string id{};
  std::int64_t order = 0;

  void describe(Archive& archive, const char* key) { archive.number(key, order, 0, max_count); }
  void merge(const Mistake& other) { order = std::max(order, other.order); }
  bool operator==(const Mistake&) const = default;
};

struct PuzzleLog {
  static constexpr std::size_t most_attempts = 40;
  static constexpr std::size_t most_mistakes = 30;  // those that have been dealt with too

  std::string active{};               // the id of the one that is shown, if any
  Records<PuzzleAttempt> attempts{};  // a day's puzzle needs none
  Records<PuzzleRecord> records{};
  Records<Mistake> mistakes{};
  unsigned course_solved = 0;  // a bit for each puzzle, counted through all chapters
  Standing standing{};
  std::int64_t standing_steps = 0;  // of two standings, the one that has seen more puzzles stays
  Records<EarlierStreak> earlier_streaks{};
  std::array<std::int64_t, max_level> earlier_solved{};  // by level

  void describe(Archive& archive);
  void merge(const PuzzleLog& other);

  // Nothing if it has never been opened. `day` is for a puzzle that is played as that day's.
  std::optional<PuzzleAttempt> find(const std::string& id, std::optional<Day> day = {}) const;
  // Once it is finished, this also counts it, wherever it counts.
  void keep(const PuzzleAttempt& attempt, std::optional<Day> day, Day today);

  void add_mistake(const std::string& id);
  std::vector<std::string> waiting_mistakes() const;  // the oldest first

  DayStanding days(Day today) const;
  std::int64_t solved() const;
  // How many of a chapter's puzzles are solved, from its first on.
  int progress_in(int chapter) const;
};

int course_length();

}  // namespace tippstube::mastermind
