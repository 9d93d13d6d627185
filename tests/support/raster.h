// The last frame as pixels, with no window or graphics driver.
#pragma once

#include <vector>

#include "web/widgets/painter.h"

namespace tippstube {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<ui::Colour> pixels = std::vector<ui::Colour>(static_cast<std::size_t>(width) * height);
};

Picture draw_frame();
// The ground that was there before the index was reached.
ui::Colour colour_at(ui::Point device_pixel, int before_index);

}  // namespace tippstube
