#pragma once

#include "web/shell/place.h"

namespace tippstube {

// Stands in for a place that is among the extras until they have arrived, and keeps its link for it.
std::unique_ptr<Screen> waiting_screen(const Services& services, const Place& place);

}  // namespace tippstube
