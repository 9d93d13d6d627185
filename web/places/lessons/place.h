#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place class_place;

}  // namespace tippstube
