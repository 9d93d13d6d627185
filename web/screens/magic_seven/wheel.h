#pragma once

#include <optional>

#include "core/magic_seven/rules.h"
#include "web/widgets/ui.h"

namespace tippstube {

// Of the fields green, yellow and red; the magic number has its own.
ui::Colour number_colour(int number);

double spin_seconds(magic_seven::Outcome outcome);
// From here on, a 7 is known and the wheel goes again.
double first_stop_seconds();

// How far the wheel has turned clockwise, in turns, `seconds` into a spin that began on the number `from`.
float wheel_turns(int from, magic_seven::Outcome outcome, double seconds);
float resting_turns(int number);

struct WheelView {
  float turns = 0;
  std::optional<magic_seven::Field> lit{};  // its numbers stand out
  std::string hub{};
};

void draw_wheel(ui::Ui& ui, ui::Rect area, const WheelView& view);

}  // namespace tippstube
