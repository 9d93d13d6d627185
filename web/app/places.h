#pragma once

#include "web/shell/place.h"

namespace tippstube {

// The first is the home.
std::span<const Place> places();

}  // namespace tippstube
