#pragma once

#include <optional>

#include "core/base/job_control.h"
#include "core/magic_seven/system.h"

namespace tippstube::magic_seven {

// For each balance, the single bet that makes reaching the goal most likely. Nothing if it is cancelled.
std::optional<Strategy> best_play(Euros goal, const JobControl& control = {});

}  // namespace tippstube::magic_seven
