#include "core/mastermind/daily.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind {
namespace {

int streak_ending(const DailyLog& log, Day day) {
  int length = 0;
  for (const DailyAttempt* attempt = log.find(day); attempt != nullptr; attempt = log.find(day - length)) {
    if (!attempt->on_time || attempt->game.status() != Status::won) return length;
    ++length;
  }
  const bool reaches_forgotten_days = !log.attempts.empty() && day - length == log.attempts.front().day - 1;
  return length + (reaches_forgotten_days ? log.forgotten_streak : 0);
}

void forget_oldest(DailyLog& log) {
  log.forgotten_streak = streak_ending(log, log.attempts[1].day - 1);
  log.attempts.erase(log.attempts.begin());
}

}  // namespace

Code daily_code(Day day) {
  const int count = code_count(standard_rules.shape);
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  Generator generator = Generator::for_stream("tippstube", "daily");
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[generator.below(last + 1)]);
  return code_at(standard_rules.shape, order[(day % count + count) % count]);
}

const DailyAttempt* DailyLog::find(Day day) const {
  const auto at = std::ranges::lower_bound(attempts, day, {}, &DailyAttempt::day);
  return at != attempts.end() && at->day == day ? &*at : nullptr;
}

int DailyLog::streak(Day today) const {
  const DailyAttempt* attempt = find(today);
  return streak_ending(*this, attempt != nullptr && attempt->game.is_over() ? today : today - 1);
}

DailyLog begin_daily(DailyLog log, Day day, Day today) {
  if (log.find(day) == nullptr && log.attempts.size() >= max_daily_attempts) forget_oldest(log);
  auto at = std::ranges::lower_bound(log.attempts, day, {}, &DailyAttempt::day);
  if (at == log.attempts.end() || at->day != day)
    at = log.attempts.insert(at, {day, false, {.secret = daily_code(day)}});
  if (at->game.turns.empty() && !at->game.is_over()) at->on_time = day == today;
  return log;
}

DailyLog record_daily(DailyLog log, Day day, const Game& game) {
  const auto attempt = std::ranges::find(log.attempts, day, &DailyAttempt::day);
  if (attempt == log.attempts.end()) return log;
  attempt->game = game;
  // Finishing an earlier day can join two streaks, so every later day is looked at.
  for (auto later = attempt; later != log.attempts.end(); ++later) {
    log.best_streak = std::max(log.best_streak, streak_ending(log, later->day));
  }
  return log;
}

}  // namespace tippstube::mastermind
