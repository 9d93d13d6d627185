// The ways to a puzzle.
#pragma once

#include "web/screens/mastermind/desk.h"

namespace tippstube {

void open_daily_puzzle(Desk& desk);
void open_course_puzzle(Desk& desk, int index);
// Goes on with the one that is open, if there is one.
void open_endless_puzzle(Desk& desk);
void open_slip(Desk& desk);

// "Level 3 of 4 · Streak 2"
std::string word_daily_puzzle(const Desk& desk);
std::string lesson_title(const Locale& say, int course_index);

Panel puzzles_panel(Desk& desk);

}  // namespace tippstube
