// What the inspector and the game's window tell each other. None of it reaches the shell.
#pragma once

#include <optional>
#include <string>

#include "web/devtools/recording/timings.h"
#include "web/widgets/geometry.h"

namespace tippstube {

struct View {
  float density = 0;                       // pixels for each CSS pixel; 0 stands for the screen's own
  std::optional<ui::Point> wanted_size{};  // in CSS pixels
  bool shows_twins = false;
  bool shows_boxes = false;
  std::string pointed_twin{};
  bool has_changed = false;  // the window must draw again, though the game has no new frame
  Timings paint_times{};
};

}  // namespace tippstube
