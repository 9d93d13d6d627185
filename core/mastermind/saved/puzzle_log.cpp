#include "core/mastermind/saved/puzzle_log.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/money.h"

namespace tippstube::mastermind {

using Source = PuzzleAttempt::Source;
using State = PuzzleAttempt::State;

namespace {

constexpr std::array<std::string_view, 5> source_names{"link", "daily", "course", "endless", "slip"};
constexpr std::array<std::string_view, 3> state_names{"open", "solved", "givenUp"};

void describe_attempt(Archive& archive, PuzzleAttempt& attempt) {
  archive.text("id", attempt.id);
  archive.choice("source", attempt.source, source_names);
  archive.number("courseIndex", attempt.course_index, 0, course_length() - 1);
  archive.choice("state", attempt.state, state_names);
  archive.number("wrongAnswers", attempt.wrong_answers, 0, PuzzleAttempt::most_wrong_answers);
  archive.flag("helped", attempt.helped);
  archive.flag("onTime", attempt.on_time);
}

void describe_stretch(Archive& archive, SolvedDays::Stretch& stretch) {
  archive.spelled("first", stretch.first, iso_date, read_iso_date);
  archive.spelled("last", stretch.last, iso_date, read_iso_date);
  archive.require("last", [&] { return stretch.first <= stretch.last; });
}

}  // namespace

int course_length() { return static_cast<int>(course().size()) * puzzles_in_a_chapter; }

void PuzzleLog::describe(Archive& archive) {
  archive.text("active", active);
  archive.list("attempts", attempts, most_attempts, [&](PuzzleAttempt& attempt) {
    archive.object(Archive::item, [&] { describe_attempt(archive, attempt); });
  });
  archive.number("courseSolved", course_solved, 0, (1 << course_length()) - 1);
  archive.number("level", standing.level, 1, max_level);
  archive.number("run", standing.in_a_row, -1, 2);
  archive.counts("solvedByLevel", solved_by_level, max_count);
  archive.list("days", days.stretches, SolvedDays::most_stretches, [&](SolvedDays::Stretch& stretch) {
    archive.object(Archive::item, [&] { describe_stretch(archive, stretch); });
  });
  archive.list("slips", mistakes, most_mistakes, [&](std::string& id) { archive.text(Archive::item, id); });
}

void PuzzleLog::merge(const PuzzleLog& other) {
  if (other.solved() > solved()) {
    solved_by_level = other.solved_by_level;
    standing = other.standing;
  }
  course_solved |= other.course_solved;
  for (const SolvedDays::Stretch stretch : other.days.stretches) days.add(stretch);
  for (const PuzzleAttempt& attempt : other.attempts) {
    const PuzzleAttempt* own = find(attempt.id);
    const bool is_further = own != nullptr && own->state == State::open && attempt.state != State::open;
    if (is_further || (own == nullptr && attempts.size() < most_attempts)) keep(attempt);
  }
  for (const std::string& id : other.mistakes) {
    const PuzzleAttempt* own = find(id);
    if (mistakes.size() < most_mistakes && (own == nullptr || own->state == State::open)) add_mistake(id);
  }
}

const PuzzleAttempt* PuzzleLog::find(const std::string& id) const {
  const auto found = std::ranges::find(attempts, id, &PuzzleAttempt::id);
  return found == attempts.end() ? nullptr : &*found;
}

void PuzzleLog::keep(const PuzzleAttempt& attempt) {
  std::erase_if(attempts, [&](const PuzzleAttempt& other) { return other.id == attempt.id; });
  if (attempts.size() == most_attempts) attempts.erase(attempts.begin());
  attempts.push_back(attempt);
}

void PuzzleLog::finish(const PuzzleAttempt& attempt, int level, std::optional<Day> day) {
  keep(attempt);
  std::erase(mistakes, attempt.id);
  const bool is_solved = attempt.state == State::solved;
  if (is_solved && level > 0) ++solved_by_level[level - 1];
  if (is_solved && day && attempt.on_time) days.add({*day, *day});
  if (is_solved && attempt.source == Source::course) course_solved |= 1U << attempt.course_index;
  if (attempt.source != Source::endless) return;
  const int trouble = attempt.wrong_answers + (attempt.helped ? 1 : 0);
  standing =
      after(standing, !is_solved || trouble > 2 ? Outcome::failed
                                                : (trouble > 0 ? Outcome::with_trouble : Outcome::clean));
}

void PuzzleLog::add_mistake(const std::string& id) {
  if (std::ranges::count(mistakes, id) > 0) return;
  if (mistakes.size() == most_mistakes) mistakes.erase(mistakes.begin());
  mistakes.push_back(id);
}

int PuzzleLog::progress_in(int chapter) const {
  return std::min(std::countr_one(course_solved >> chapter * puzzles_in_a_chapter), puzzles_in_a_chapter);
}

std::int64_t PuzzleLog::solved() const {
  return std::accumulate(solved_by_level.begin(), solved_by_level.end(), std::int64_t{0});
}

}  // namespace tippstube::mastermind
