// The desktop's stand-in for a file dialog. A replay shows it too.
#pragma once

#include "web/devtools/recording/events.h"
#include "web/shell/dialogs.h"

namespace tippstube {

Panel exports_panel(const event::Exports& exports,
                    const std::function<void(const std::string& path)>& choose);

}  // namespace tippstube
