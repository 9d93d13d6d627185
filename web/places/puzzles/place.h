#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place puzzles_place;

}  // namespace tippstube
