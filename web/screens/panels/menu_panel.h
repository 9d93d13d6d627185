#pragma once

#include "web/app/screen.h"

namespace tippstube {

// The game's own entries, then the settings that all games share.
Panel menu_panel(Session& session, Screen& screen);

}  // namespace tippstube
