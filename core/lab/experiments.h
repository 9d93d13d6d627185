// The lab's long calculations. Their streams of chance are their own, so they never shift a game's draws.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/lab/setup.h"
#include "core/magic_seven/opening.h"
#include "core/magic_seven/simulation.h"

namespace tippstube::lab {

struct SystemResult {
  magic_seven::System system = magic_seven::System::flat;
  magic_seven::Bet first_bet{};
  magic_seven::Prospect exact{};
  magic_seven::Attempts simulated{};  // none if they would take more than max_spins
  bool operator==(const SystemResult&) const = default;
};

// Each of these takes a set-up within the limits, and gives nothing if it is cancelled.

std::optional<SystemResult> try_system(magic_seven::System system, const SystemSetup& setup,
                                       std::string_view seed, const JobControl& control = {});
std::optional<std::vector<SystemResult>> compare_systems(const SystemSetup& setup, std::string_view seed,
                                                         const JobControl& control = {});
magic_seven::Opening open_system(magic_seven::System system, const SystemSetup& setup,
                                 const JobControl& control = {});
std::optional<joker::SeriesResult> play_tickets(const TicketSetup& setup, std::string_view seed,
                                                const JobControl& control = {});

}  // namespace tippstube::lab
