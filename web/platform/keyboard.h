// What a browser does for the twins, for platforms that have none: Tab order, pressing the focused button,
// editing a text box, and the mouse wheel.
#pragma once

#include "web/app/app.h"

namespace tippstube {

// Call after every event: grants the interface's request for the focus.
void grant_focus(App& app);

void press_key(App& app, const Key& key, bool with_shift = false);
void paste_text(App& app, const std::string& text);
void turn_wheel(App& app, ui::Point position, float pixels);

}  // namespace tippstube
