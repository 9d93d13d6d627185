// The shapes of window that have a layout of their own.
#pragma once

#include "web/shell/platform.h"
#include "web/widgets/geometry.h"

namespace tippstube {

enum class Form { portrait, landscape, tablet, wide };

struct Viewport {
  Form form = Form::portrait;
  float zoom = 1;     // CSS pixels per unit: above 1 on large screens, below it on tiny ones
  ui::Rect window{};  // in units
  ui::Rect safe{};    // clear of notches and home bars
};

// A presentation is laid out as for a phone on its side, and enlarged to fill the window.
Viewport viewport_of(const Environment& environment, bool is_presenting = false);

}  // namespace tippstube
