// SDL2 has no file dialog, so the desktop lists the exports that it finds, and takes dropped files.
#pragma once

#include <filesystem>

#include "web/platform/desktop/recording/events.h"
#include "web/shell/dialogs.h"

namespace tippstube {

// The file's bytes, or the news that it can't be read.
Event file_to_import(const std::filesystem::path& path);

event::Exports newest_exports(const std::filesystem::path& folder);
Panel exports_panel(const event::Exports& exports,
                    const std::function<void(const std::string& path)>& choose);

}  // namespace tippstube
