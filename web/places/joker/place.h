#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place joker_place;

}  // namespace tippstube
