#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place magic_seven_place;

}  // namespace tippstube
