#pragma once

#include "web/platform/platform.h"
#include "web/widgets/geometry.h"

namespace tippstube {

struct Layout {
  enum class Form { portrait, landscape, wide };
  Form form = Form::portrait;
  float zoom = 1;     // CSS pixels per unit: above 1 on large screens, below it on tiny ones
  ui::Rect window{};  // in units
  ui::Rect safe{};    // clear of notches and home bars
};

Layout lay_out(const Environment& environment);

}  // namespace tippstube
