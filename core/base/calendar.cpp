#include "core/base/calendar.h"

#include <algorithm>
#include <chrono>

#include "core/base/typed_text.h"

namespace tippstube {

Day day_of(Date date) {
  const std::chrono::sys_days days = std::chrono::year(date.year) / date.month / date.day;
  return static_cast<Day>(days.time_since_epoch().count());
}

Date date_of(Day day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day()))};
}

int weekday_of(Day day) {
  return static_cast<int>(
             std::chrono::weekday(std::chrono::sys_days(std::chrono::days(day))).iso_encoding()) -
         1;
}

std::string iso_date(Day day) {
  const auto two_digits = [](int number) { return std::to_string(100 + number).substr(1); };
  const Date date = date_of(day);
  return std::to_string(date.year) + "-" + two_digits(date.month) + "-" + two_digits(date.day);
}

std::optional<Day> read_iso_date(std::string_view text) {
  if (text.size() != std::string_view("1970-01-01").size() || text[4] != '-' || text[7] != '-')
    return std::nullopt;
  const auto part = [&](int at, int length) {
    return static_cast<int>(digits_value(text.substr(at, length)).value_or(0));
  };
  const Date date{part(0, 4), part(5, 2), part(8, 2)};
  if (!(std::chrono::year(date.year) / date.month / date.day).ok() || day_of(date) < 0) return std::nullopt;
  return day_of(date);
}

Day writable_day(Day day) { return std::clamp(day, 0, day_of({9999, 12, 31})); }

}  // namespace tippstube
