// The daily code: one Standard code for each calendar day, the same for everybody.
#pragma once

#include <vector>

#include "core/calendar.h"
#include "core/mastermind/game.h"

namespace tippstube::mastermind {

inline constexpr int daily_archive_days = 365;
// More than the archive reaches back, so that no day can be attempted twice.
inline constexpr std::size_t max_daily_attempts = 400;

// All 360 codes come up in one fixed, shuffled order.
Code daily_code(Day day);

struct DailyAttempt {
  Day day = 0;
  bool on_time = false;  // begun on its own day, so it counts for the streak whenever it is finished
  Game game{};
  bool operator==(const DailyAttempt&) const = default;
};

struct DailyLog {
  std::vector<DailyAttempt> attempts{};  // by day, the oldest first
  int forgotten_streak = 0;              // the streak on the day before the oldest attempt
  int best_streak = 0;

  const DailyAttempt* find(Day day) const;
  // Today's open code doesn't break it.
  int streak(Day today) const;
  bool operator==(const DailyLog&) const = default;
};

// Makes sure that the day has an attempt.
DailyLog begin_daily(DailyLog log, Day day, Day today);

// Stores the state of a day that was begun.
DailyLog record_daily(DailyLog log, Day day, const Game& game);

}  // namespace tippstube::mastermind
