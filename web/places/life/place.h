#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place life_place;

}  // namespace tippstube
