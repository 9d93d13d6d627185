// SDL2 has no file dialog, so the desktop lists the exports that it finds, and takes dropped files.
#pragma once

#include <filesystem>

#include "web/platform/desktop/mailbox.h"

namespace tippstube {

void import_file(Shell& shell, const std::filesystem::path& path);

// Lets the player choose among the newest exports in the folder.
void offer_exports(Shell& shell, Mailbox& mailbox, const std::filesystem::path& folder);

}  // namespace tippstube
