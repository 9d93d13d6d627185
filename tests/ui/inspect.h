// What a designer would object to in the current frame, in words. Empty if there is nothing.
#pragma once

#include <string>

#include "web/app/app.h"

namespace tippstube {

// Cut-off text, twins that overlap or leave their room, missing names and glyphs, and text drawn over text.
std::string layout_faults(App& app);
std::string small_targets(App& app);
// From the triangles beneath each text.
std::string weak_contrasts(App& app);

}  // namespace tippstube
