// The daily code: one Standard code for each calendar day, the same for everybody.
#pragma once

#include <optional>
#include <vector>

#include "core/base/calendar.h"
#include "core/mastermind/game.h"

namespace tippstube::mastermind {

// A month short of the cycle of 360, or an old day would give away the code of today or of the next days.
inline constexpr int daily_archive_days = 330;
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
  int forgotten_streak = 0;              // the streak on the last day that was dropped from the attempts
  int best_streak = 0;
  std::optional<Day> forgotten_until{};  // that day; if it is not named, the one before the oldest attempt

  const DailyAttempt* find(Day day) const;
  // Today's open code doesn't break it.
  int streak(Day today) const;
  bool operator==(const DailyLog&) const = default;
};

// Makes sure that the day has an attempt, if it can be saved. Until its first guess, each call decides anew
// whether it is on time.
DailyLog begin_daily(DailyLog log, Day day, Day today);

// Stores the state of a day that was begun.
DailyLog record_daily(DailyLog log, Day day, const Game& game);

// The days of both. Where both have one, the attempt that counts for the streak, or else has got further.
DailyLog merge_dailies(DailyLog own, DailyLog other);

}  // namespace tippstube::mastermind
