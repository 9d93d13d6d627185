#pragma once

#include "web/shell/place.h"
#include "web/shell/preferences.h"

namespace tippstube {

// The place's own entries, then the settings that all places share.
Panel menu_panel(const Services& services, Preferences& preferences);

// That this is a practice run, or that nothing is being saved; empty otherwise.
std::string standing_warning(const Locale& say, const Store& store);

}  // namespace tippstube
