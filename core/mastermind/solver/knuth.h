// Knuth's rule: the guess whose largest group is smallest; of equals one that may win, then the lowest.
#pragma once

#include <optional>

#include "core/mastermind/solver/play.h"
#include "core/mastermind/solver/search.h"

namespace tippstube::mastermind::solver {

// The play that keeps to the rule, after the `first` guess if that is given. The codes must be in order.
// Nothing if the watch stops.
std::optional<Play> knuths_play(Shape shape, bool hard, Codes codes, std::optional<Packed> first,
                                Watch& watch);

}  // namespace tippstube::mastermind::solver
