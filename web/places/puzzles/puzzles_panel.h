// The ways to a puzzle.
#pragma once

#include "web/places/puzzles/puzzles.h"

namespace tippstube {

// "Level 3 of 4 · Streak 2"
std::string word_daily_puzzle(const Locale& say, const mastermind::PuzzleLog& log, Day today);
std::string chapter_title(const Locale& say, int course_index);

void leave_puzzle(const Services& services);
Panel puzzles_panel(const Services& services, Puzzles& puzzles);

}  // namespace tippstube
