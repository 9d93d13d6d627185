// The candidates of a position, in the solver's form.
#pragma once

#include "core/mastermind/solver/packed.h"
#include "core/mastermind/solver/watch.h"

namespace tippstube::mastermind::solver {

// Moves the codes that fit the turn to the front, in their order, and counts them.
std::size_t keep_fitting(Shape shape, std::span<Packed> codes, const Turn& turn, Watch& watch);

// The codes that fit all turns, in order. The list is complete even if the watch stops.
std::vector<Packed> fitting_codes(Shape shape, std::span<const Turn> turns, Watch& watch);

}  // namespace tippstube::mastermind::solver
