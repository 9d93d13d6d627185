// What a sample can say, and what it is expected to show.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/fraction.h"
#include "core/magic_seven/table.h"

namespace tippstube::lab {

struct Interval {
  double least = 0;
  double most = 0;
};

// Wilson's 95% interval for the chance behind a share. It stays honest at none and at all.
Interval interval_of(Fraction share);

double chance_of_any(Fraction chance, std::int64_t tries);

// The number that the wheel has not shown for the longest time: the one that seems to be due.
struct Absence {
  int number = 1;
  int spins = 0;
  bool operator==(const Absence&) const = default;
};

Absence longest_absence(std::span<const magic_seven::Spin> oldest_first);

}  // namespace tippstube::lab
