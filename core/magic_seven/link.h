// Magic Seven's parts of a link.
#pragma once

#include "core/base/link_reader.h"
#include "core/base/money.h"

namespace tippstube::magic_seven {

// The goal of a goal run.
std::optional<Euros> read_target(LinkReader& link);

// Single spins.
Draws read_draws(const Query& link, std::string_view draws);

}  // namespace tippstube::magic_seven
