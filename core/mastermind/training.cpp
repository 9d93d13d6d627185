#include "core/mastermind/training.h"

#include <algorithm>

#include "core/mastermind/reasoning/explain.h"

namespace tippstube::mastermind {
namespace {

constexpr int run_to_rise = 3;
constexpr int run_to_fall = 2;
constexpr int most_course_attempts = 60;

int length_of(const DayRuns::Run& run) { return run.last - run.first + 1; }

}  // namespace

PuzzleName daily_puzzle(Day day) { return {standard_rules.shape, 1 + weekday_of(day) / 2, iso_date(day)}; }

const std::vector<CourseLesson>& course() {
  constexpr Shape classic = preset_rules[static_cast<int>(Preset::classic)].shape;
  static const std::vector<CourseLesson> lessons{{{Rule::no_black}},
                                                 {{Rule::no_pins}, classic},
                                                 {{Rule::missing_needed, Rule::missing_found}},
                                                 {{Rule::blacks_needed, Rule::blacks_found}},
                                                 {{Rule::pins_needed, Rule::pins_found}},
                                                 {{Rule::compare_blacks, Rule::compare_pins}},
                                                 {{Rule::blacks_together, Rule::pins_together}},
                                                 {{Rule::suppose}}};
  return lessons;
}

PuzzleName course_puzzle(int index) {
  const CourseLesson& lesson = course()[index / puzzles_in_a_lesson];
  PuzzleName name{lesson.shape, level_of(lesson.rules.front())};
  const auto is_taught = [&](const Step& step) { return std::ranges::count(lesson.rules, step.rule) > 0; };
  for (int attempt = 0; attempt < most_course_attempts; ++attempt) {
    name.seed = "c" + std::to_string(index + 1) + "x" + std::to_string(attempt);
    const auto puzzle = make_puzzle(name.shape, name.level, name.seed);
    if (puzzle && std::ranges::any_of(explain(name.shape, puzzle->turns), is_taught)) break;
  }
  return name;
}

Standing after(Standing standing, Outcome outcome) {
  if (outcome == Outcome::with_trouble) return {standing.level};
  const int run = outcome == Outcome::clean ? std::max(standing.run, 0) + 1 : std::min(standing.run, 0) - 1;
  if (run == run_to_rise) return {std::min(standing.level + 1, max_level)};
  return run == -run_to_fall ? Standing{std::max(standing.level - 1, 1)} : Standing{standing.level, run};
}

void DayRuns::add(Run added) {
  std::erase_if(runs, [&](const Run& run) {
    const bool touches = run.first <= added.last + 1 && added.first <= run.last + 1;
    if (touches) added = {std::min(run.first, added.first), std::max(run.last, added.last)};
    return touches;
  });
  // The shortest goes, so that the best streak stays, and so does the one that is being made.
  if (runs.size() >= most_runs) runs.erase(std::ranges::min_element(runs, {}, length_of));
  runs.insert(std::ranges::lower_bound(runs, added.first, {}, &Run::first), added);
}

bool DayRuns::holds(Day day) const {
  return std::ranges::any_of(runs, [&](const Run& run) { return run.first <= day && day <= run.last; });
}

int DayRuns::streak(Day today) const {
  const auto run = std::ranges::find_if(
      runs, [&](const Run& each) { return each.first <= today && today <= each.last + 1; });
  return run == runs.end() ? 0 : std::min(run->last, today) - run->first + 1;
}

int DayRuns::best_streak() const {
  return runs.empty() ? 0 : length_of(std::ranges::max(runs, {}, length_of));
}

}  // namespace tippstube::mastermind
