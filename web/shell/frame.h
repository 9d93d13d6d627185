// What surrounds a place: its bar, the banner for messages, and the dialogs.
#pragma once

#include "web/shell/preferences.h"
#include "web/shell/router.h"

namespace tippstube {

void draw_frame(ui::Ui& ui, const Services& services, Preferences& preferences, const Viewport& viewport);
void draw_dialogs(ui::Ui& ui, const Services& services, const Viewport& viewport);

// The alert or notice takes room of its own, so that it never covers anything.
ui::Box banner(const Voice& voice);

}  // namespace tippstube
