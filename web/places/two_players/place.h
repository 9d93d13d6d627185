#pragma once

#include "web/shell/place.h"

namespace tippstube {

extern const Place two_players_place;

}  // namespace tippstube
