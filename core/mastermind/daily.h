// The daily code: one Standard code for each calendar day, the same for everybody.
#pragma once

#include "core/base/calendar.h"
#include "core/mastermind/game.h"

namespace tippstube::mastermind {

// A month short of the cycle of 360, or an old day would give away the code of today or of the next days.
inline constexpr int daily_archive_days = 330;
// All 360 codes come up in one fixed, shuffled order.
Code daily_code(Day day);

}  // namespace tippstube::mastermind
