// The exact chance that a strategy reaches its goal before €0. docs/mathematics.md has the method.
#pragma once

#include <optional>
#include <vector>

#include "core/base/job_control.h"
#include "core/magic_seven/system.h"

namespace tippstube::magic_seven {

// What a balance can expect until play ends.
struct Prospect {
  double chance = 0;  // of reaching the goal
  double spins = 0;
  double loss = 0;  // in euros: the balance now, less the mean balance at the end
  bool operator==(const Prospect&) const = default;
};

// By balance, from 0 to below the goal. Nothing if it is cancelled.
std::optional<std::vector<Prospect>> prospects(const Strategy& strategy, const JobControl& control = {});

}  // namespace tippstube::magic_seven
