#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tippstube {

// Days since 1970-01-01. It counts dates, not hours, so time zones and summer time don't touch it.
using Day = int;

struct Date {
  int year = 0;
  int month = 0;
  int day = 0;
};

Day day_of(Date date);
Date date_of(Day day);
// From 0 for Monday.
int weekday_of(Day day);

// "2026-03-30", for the years 1970 to 9999.
std::string iso_date(Day day);
std::optional<Day> read_iso_date(std::string_view text);

// The nearest day of those years, whatever a clock says.
Day writable_day(Day day);

}  // namespace tippstube
