#include "core/mastermind/daily.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace tippstube::mastermind {
namespace {

bool counts_for_streak(const DailyAttempt& attempt) {
  return attempt.on_time && attempt.game.status() == Status::won;
}

// Logs of format version 1 don't name the day: there it is the one before their oldest attempt.
Day last_forgotten_day(const DailyLog& log) {
  if (log.forgotten_until) return *log.forgotten_until;
  return log.forgotten_streak > 0 && !log.attempts.empty() ? log.attempts.front().day - 1 : -1;
}

int streak_ending(const DailyLog& log, Day day) {
  const Day forgotten = last_forgotten_day(log);
  for (int length = 0;; ++length) {
    if (day - length == forgotten) return length + log.forgotten_streak;
    const DailyAttempt* attempt = log.find(day - length);
    if (attempt == nullptr || !counts_for_streak(*attempt)) return length;
  }
}

void pin_forgotten_day(DailyLog& log) {
  if (last_forgotten_day(log) >= 0) log.forgotten_until = last_forgotten_day(log);
}

// An attempt from among the forgotten days, which a wrong clock can bring about, goes without a trace.
void forget_oldest(DailyLog& log) {
  if (const Day oldest = log.attempts.front().day; oldest > last_forgotten_day(log)) {
    log.forgotten_streak = streak_ending(log, oldest);
    log.forgotten_until = oldest;
  }
  log.attempts.erase(log.attempts.begin());
}

// Finishing an earlier day can join two streaks, so every later day is looked at.
void note_best_streak(DailyLog& log, Day from) {
  for (const DailyAttempt& attempt : log.attempts) {
    const DailyAttempt* next = log.find(attempt.day + 1);
    if (attempt.day >= from && (next == nullptr || !counts_for_streak(*next)))
      log.best_streak = std::max(log.best_streak, streak_ending(log, attempt.day));
  }
}

auto worth(const DailyAttempt& attempt) {
  return std::tuple(counts_for_streak(attempt), attempt.game.is_over(),
                    attempt.game.is_over() ? 0 : attempt.game.turns.size());
}

std::vector<int> shuffled_codes() {
  std::vector<int> order(code_count(standard_rules.shape));
  std::iota(order.begin(), order.end(), 0);
  Generator generator = Generator::for_stream("tippstube", "daily");
  for (int last = static_cast<int>(order.size()) - 1; last > 0; --last)
    std::swap(order[last], order[generator.below(last + 1)]);
  return order;
}

}  // namespace

Code daily_code(Day day) {
  static const std::vector<int> order = shuffled_codes();
  const int count = static_cast<int>(order.size());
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
  if (day != writable_day(day)) return log;
  pin_forgotten_day(log);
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
  note_best_streak(log, day);
  return log;
}

DailyLog merge_dailies(DailyLog own, DailyLog other) {
  pin_forgotten_day(own);
  pin_forgotten_day(other);
  for (const DailyAttempt& attempt : other.attempts) {
    const auto at = std::ranges::lower_bound(own.attempts, attempt.day, {}, &DailyAttempt::day);
    if (at == own.attempts.end() || at->day != attempt.day) {
      own.attempts.insert(at, attempt);
    } else if (worth(attempt) > worth(*at)) {
      *at = attempt;
    }
  }
  // The log that has forgotten less may know more about the days that the other has forgotten.
  if (other.forgotten_until < own.forgotten_until) {
    std::swap(own.forgotten_until, other.forgotten_until);
    std::swap(own.forgotten_streak, other.forgotten_streak);
  }
  if (other.forgotten_until) {
    own.forgotten_streak = std::max(other.forgotten_streak, streak_ending(own, *other.forgotten_until));
    own.forgotten_until = other.forgotten_until;
  }
  own.best_streak = std::max(own.best_streak, other.best_streak);
  note_best_streak(own, 0);
  while (own.attempts.size() > max_daily_attempts) forget_oldest(own);
  return own;
}

}  // namespace tippstube::mastermind
