#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place lab_place;

}  // namespace tippstube
