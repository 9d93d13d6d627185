#pragma once

#include "web/shell/place.h"

namespace tippstube {

App app();

}  // namespace tippstube
