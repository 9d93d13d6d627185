#include "core/mastermind/saved/puzzle_log.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tippstube::mastermind {

using Source = PuzzleAttempt::Source;
using State = PuzzleAttempt::State;

namespace {

DayResult day_result(const PuzzleRecord* record) {
  if (record == nullptr) return {};
  if (record->state == State::open) return {DayState::begun, !record->is_late};
  return {record->state == State::solved ? DayState::solved : DayState::failed, !record->is_late};
}

Outcome outcome_of(const PuzzleAttempt& attempt) {
  const int trouble = attempt.wrong_answers + (attempt.helped ? 1 : 0);
  if (attempt.state != State::solved || trouble > 2) return Outcome::failed;
  return trouble > 0 ? Outcome::with_trouble : Outcome::clean;
}

}  // namespace

int course_length() { return static_cast<int>(course().size()) * puzzles_in_a_chapter; }

void PuzzleLog::describe(Archive& archive) {
  archive.object("puzzles", [&] {
    archive.text("active", active);
    archive.number("courseSolved", course_solved, 0, (1 << course_length()) - 1);
    archive.number("level", standing.level, 1, max_level);
    archive.number("run", standing.in_a_row, -1, 2);
    archive.number("steps", standing_steps, 0, max_count);
    archive.counts("earlierSolved", earlier_solved, max_count);
  });
  attempts.describe(archive, "puzzleAttempts");
  records.describe(archive, "puzzleResults");
  mistakes.describe(archive, "mistakes");
  earlier_streaks.describe(archive, "earlierPuzzleStreaks");
}

void PuzzleLog::merge(const PuzzleLog& other) {
  attempts.merge(other.attempts);
  attempts.keep_newest(most_attempts);
  records.merge(other.records);
  mistakes.merge(other.mistakes);
  mistakes.keep_newest(most_mistakes);
  course_solved |= other.course_solved;
  const auto worth = [](const PuzzleLog& log) {
    return std::tuple(log.standing_steps, log.standing.level, log.standing.in_a_row);
  };
  if (worth(other) > worth(*this))
    std::tie(standing, standing_steps) = std::tie(other.standing, other.standing_steps);
  earlier_streaks.merge(other.earlier_streaks);
  for (int level = 0; level < max_level; ++level)
    earlier_solved[level] = std::max(earlier_solved[level], other.earlier_solved[level]);
}

std::optional<PuzzleAttempt> PuzzleLog::find(const std::string& id, std::optional<Day> day) const {
  const PuzzleAttempt* latest = day ? nullptr : attempts.find(id);
  PuzzleAttempt attempt = latest != nullptr ? *latest : PuzzleAttempt{id, day ? Source::daily : Source::link};
  const PuzzleRecord* record =
      attempt.may_repeat() ? nullptr : records.find(PuzzleRecord::of(attempt, day).id);
  if (record != nullptr)
    std::tie(attempt.state, attempt.wrong_answers, attempt.helped) =
        std::tie(record->state, record->wrong_answers, record->helped);
  const bool is_in_earlier_streak = day && DaySet(stretches_of(earlier_streaks)).holds(*day);
  if (is_in_earlier_streak) attempt.state = State::solved;
  return latest != nullptr || record != nullptr || is_in_earlier_streak ? std::optional(attempt)
                                                                        : std::nullopt;
}

void PuzzleLog::keep(const PuzzleAttempt& attempt, std::optional<Day> day, Day today) {
  const std::optional<PuzzleAttempt> before = find(attempt.id, day);
  if (before && before->state != State::open && !attempt.may_repeat()) return;
  if (!day) attempts.put_newest(attempt, most_attempts);
  PuzzleRecord record = PuzzleRecord::of(attempt, day);
  record.is_late = day && (before || !is_on_time(*day, today));  // which leaves one that was on time as it is
  if (day || attempt.state != State::open) records.add(record);
  if (attempt.state == State::solved && attempt.source == Source::course)
    course_solved |= 1U << attempt.course_index;
  if (attempt.state == State::open || attempt.source != Source::endless) return;
  standing = after(standing, outcome_of(attempt));
  ++standing_steps;
}

void PuzzleLog::add_mistake(const std::string& id) { mistakes.put_newest({id}, most_mistakes); }

std::vector<std::string> PuzzleLog::waiting_mistakes() const {
  std::vector<std::string> ids;
  for (const Mistake* mistake : mistakes.oldest_first()) {
    if (records.find(PuzzleRecord::of({mistake->id}, {}).id) == nullptr) ids.push_back(mistake->id);
  }
  return ids;
}

DayStanding PuzzleLog::days(Day today) const {
  std::vector<Stretch> earned = stretches_of(earlier_streaks);
  for (const PuzzleRecord* record : records.all()) {
    if (record->day && record->state == State::solved && !record->is_late)
      earned.push_back({*record->day, *record->day});
  }
  return standing_on(today, DaySet(std::move(earned)), day_result(records.find(iso_date(today))),
                     day_result(records.find(iso_date(today - 1))));
}

// An older format's count includes the puzzles that it knew by name, and may be lower than they prove.
std::int64_t PuzzleLog::solved() const {
  const DaySet earlier_days(stretches_of(earlier_streaks));
  std::int64_t proved = earlier_days.size();
  std::int64_t since = 0;
  for (const PuzzleRecord* record : records.all()) {
    const bool counts = record->day ? !earlier_days.holds(*record->day) : !record->id.starts_with('0');
    if (counts && record->state == State::solved) ++(record->is_earlier ? proved : since);
  }
  return std::max(proved, std::accumulate(earlier_solved.begin(), earlier_solved.end(), std::int64_t{0})) +
         since;
}

int PuzzleLog::progress_in(int chapter) const {
  return std::min(std::countr_one(course_solved >> chapter * puzzles_in_a_chapter), puzzles_in_a_chapter);
}

}  // namespace tippstube::mastermind
