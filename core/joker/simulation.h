// Plays one tip at the real draw, ticket after ticket.
#pragma once

#include <optional>
#include <vector>

#include "core/base/job_control.h"
#include "core/base/trace.h"
#include "core/joker/game.h"

namespace tippstube::joker {

struct Series {
  Rules rules{};
  std::int64_t tickets = 0;
  bool stops_at_full_match = false;
};

struct SeriesResult {
  Ticket last{};
  Ledger ledger{};
  std::vector<TracePoint> won{};  // in cents, by tickets
  bool operator==(const SeriesResult&) const = default;
};

// The generator's first number is the tip. Nothing if it is cancelled.
std::optional<SeriesResult> simulate(const Series& series, Generator generator,
                                     const JobControl& control = {});

}  // namespace tippstube::joker
