#pragma once

#include "web/text/locale.h"
#include "web/widgets/interaction.h"
#include "web/widgets/painter.h"
#include "web/widgets/scene.h"

namespace tippstube::ui {

// Everything that a widget needs while a frame is built. Widgets never change the game: they leave actions
// in the scene, which run between frames. So an action must capture by value whatever is local to the frame.
struct Ui {
  Painter& paint;
  Scene& scene;
  Interaction& input;
  const Palette& colours;
  const Locale& say;
  bool needs_another_pass = false;  // something was measured that the layout should have known

  Node& add(Twin twin) { return scene.add(std::move(twin), paint.clip()); }
  Node& open(Twin twin) { return scene.open(std::move(twin), paint.clip()); }
  Node& close() { return scene.close(); }

  TextStyle body(Align align = Align::left) const { return {15, colours.ink, false, align}; }
  TextStyle small(Align align = Align::left) const { return {13, colours.dim, false, align}; }
  TextStyle strong(float size = 15, Align align = Align::left) const {
    return {size, colours.ink, true, align};
  }
};

constexpr TextStyle tinted(TextStyle style, Colour colour) {
  style.colour = colour;
  return style;
}

}  // namespace tippstube::ui
