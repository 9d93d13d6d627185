#pragma once

#include <string>

#include "core/mastermind/solver/engine.h"

namespace tippstube {

// Only the job runners call this, which keeps the solvers out of the interface's WebAssembly.
std::string run_job(std::string_view request, const JobControl& control, mastermind::Engine& engine);

}  // namespace tippstube
