// What keeps a puzzler going: the course, a level that follows the player, and the daily puzzle.
#pragma once

#include <string>
#include <vector>

#include "core/base/calendar.h"
#include "core/mastermind/puzzles/puzzle.h"

namespace tippstube::mastermind {

// All that make_puzzle needs, and so all that a link needs.
struct PuzzleName {
  Shape shape = standard_rules.shape;
  int level = 1;
  std::string seed{};

  bool operator==(const PuzzleName&) const = default;
};

// From level 1 on Monday and Tuesday to level 4 on Sunday. Its seed is the date.
PuzzleName daily_puzzle(Day day);

struct CourseChapter {
  std::vector<Rule> rules;  // each of its puzzles needs one of these; the first gives it its name
  Shape shape = standard_rules.shape;
};

inline constexpr int puzzles_in_a_chapter = 3;
const std::vector<CourseChapter>& course();
// Counted through all chapters, from 0.
PuzzleName course_puzzle(int index);

// Three clean solutions in a row lift it, and two failures lower it.
struct Standing {
  int level = 1;
  int in_a_row = 0;  // of clean solutions; of failures if it is negative

  bool operator==(const Standing&) const = default;
};

enum class Outcome { clean, with_trouble, failed };
Standing after(Standing standing, Outcome outcome);

}  // namespace tippstube::mastermind
