#include "core/mastermind/puzzles/training.h"

#include <algorithm>

#include "core/mastermind/reasoning/explain.h"

namespace tippstube::mastermind {
namespace {

constexpr int clean_to_rise = 3;
constexpr int failed_to_fall = 2;
constexpr int most_course_attempts = 60;

}  // namespace

PuzzleName daily_puzzle(Day day) { return {standard_rules.shape, 1 + weekday_of(day) / 2, iso_date(day)}; }

const std::vector<CourseChapter>& course() {
  constexpr Shape classic = preset_rules[static_cast<int>(Preset::classic)].shape;
  static const std::vector<CourseChapter> chapters{{{Rule::no_black}},
                                                   {{Rule::no_pins}, classic},
                                                   {{Rule::missing_needed, Rule::missing_found}},
                                                   {{Rule::blacks_needed, Rule::blacks_found}},
                                                   {{Rule::pins_needed, Rule::pins_found}},
                                                   {{Rule::compare_blacks, Rule::compare_pins}},
                                                   {{Rule::blacks_together, Rule::pins_together}},
                                                   {{Rule::suppose}}};
  return chapters;
}

PuzzleName course_puzzle(int index) {
  const CourseChapter& chapter = course()[index / puzzles_in_a_chapter];
  PuzzleName name{chapter.shape, level_of(chapter.rules.front())};
  const auto is_taught = [&](const Step& step) { return std::ranges::count(chapter.rules, step.rule) > 0; };
  for (int attempt = 0; attempt < most_course_attempts; ++attempt) {
    name.seed = "c" + std::to_string(index + 1) + "x" + std::to_string(attempt);
    const auto puzzle = make_puzzle(name.shape, name.level, name.seed);
    if (puzzle && std::ranges::any_of(explain(name.shape, puzzle->turns), is_taught)) break;
  }
  return name;
}

Standing after(Standing standing, Outcome outcome) {
  if (outcome == Outcome::with_trouble) return {standing.level};
  const int in_a_row =
      outcome == Outcome::clean ? std::max(standing.in_a_row, 0) + 1 : std::min(standing.in_a_row, 0) - 1;
  if (in_a_row == clean_to_rise) return {std::min(standing.level + 1, max_level)};
  return in_a_row == -failed_to_fall ? Standing{std::max(standing.level - 1, 1)}
                                     : Standing{standing.level, in_a_row};
}

}  // namespace tippstube::mastermind
