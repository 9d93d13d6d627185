#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place lobby_place;

}  // namespace tippstube
