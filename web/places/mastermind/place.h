#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place mastermind_place;

}  // namespace tippstube
