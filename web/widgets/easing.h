#pragma once

#include <algorithm>

#include "web/widgets/painter.h"

namespace tippstube::ui {

// How far `time` is through a phase, from 0 to 1.
constexpr float phase(double time, double start, double duration) {
  return static_cast<float>(std::clamp((time - start) / duration, 0.0, 1.0));
}

constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

inline constexpr double confetti_seconds = 1.8;

// Draws nothing before 0 or after confetti_seconds.
void draw_confetti(Painter& paint, Rect area, double seconds);

}  // namespace tippstube::ui
