// What a browser does for the twins, for platforms that have none: Tab order, pressing the focused button,
// editing a text box, and the mouse wheel.
#pragma once

#include "web/shell/shell.h"

namespace tippstube {

// Call after every event: grants the interface's request for the focus.
void grant_focus(Shell& shell);

void press_key(Shell& shell, const Key& key, bool with_shift = false);
void paste_text(Shell& shell, const std::string& text);
void turn_wheel(Shell& shell, ui::Point position, float pixels);

}  // namespace tippstube
