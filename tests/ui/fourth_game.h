// A tiny game that only the tests know: it shows all that a place takes.
#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place coin_place;

}  // namespace tippstube
