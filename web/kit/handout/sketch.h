// A page that is laid out but not shown: its twins and shapes.
#pragma once

#include "web/shell/place.h"

namespace tippstube::handout {

struct Sketch {
  ui::Scene scene{};
  std::vector<ui::Imprint> shapes{};
  float height = 0;
};

// In the colours of paper by daylight.
Sketch sketch(const Services& services, float width, const ui::Display& display, const ui::Content& content);

std::string escaped(std::string_view text);
// The shapes that lie in the frame, as an SVG element.
std::string svg_of(const Sketch& sketch, ui::Rect frame, const std::string& name);

}  // namespace tippstube::handout
