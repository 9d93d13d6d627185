// Days that an older format knows only as part of a streak.
#pragma once

#include <string>
#include <vector>

#include "core/base/days.h"
#include "core/save/records.h"

namespace tippstube::mastermind {

// Records of days are stored by month.
inline std::string month_of(const std::string& date) {
  return date.substr(0, std::string_view("1970-01").size());
}

struct EarlierStreak {
  std::string id{};  // its first day
  Stretch days{};

  static EarlierStreak of(Stretch days) { return {iso_date(days.first), days}; }
  static std::string page_of(const std::string& id) { return id.substr(0, id.find('-')); }

  void describe(Archive& archive, const char* key) {
    archive.spelled(key, days.last, iso_date, read_iso_date);
    days.first = read_iso_date(id).value_or(days.last + 1);
    archive.require(key, [&] { return days.first <= days.last; });
  }

  void merge(const EarlierStreak& other) { days.last = std::max(days.last, other.days.last); }
  bool operator==(const EarlierStreak&) const = default;
};

inline std::vector<Stretch> stretches_of(const Records<EarlierStreak>& streaks) {
  std::vector<Stretch> stretches;
  for (const EarlierStreak* streak : streaks.all()) stretches.push_back(streak->days);
  return stretches;
}

}  // namespace tippstube::mastermind
