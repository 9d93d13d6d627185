// SDL2 has no file dialog, so the desktop lists the exports that it finds, and takes dropped files.
#pragma once

#include <filesystem>

#include "web/devtools/recording/events.h"

namespace tippstube {

// The file's bytes, or the news that it can't be read.
Event file_to_import(const std::filesystem::path& path);

event::Exports newest_exports(const std::filesystem::path& folder);

}  // namespace tippstube
