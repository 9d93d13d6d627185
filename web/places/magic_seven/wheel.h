#pragma once

#include "core/magic_seven/table.h"
#include "web/widgets/ui.h"

namespace tippstube {

// Of the fields green, yellow and red; the magic number has its own.
ui::Colour number_colour(int number);

int resting_number(const magic_seven::Statistics& statistics);
double spin_seconds(magic_seven::Outcome outcome);
// From here on, a 7 is known and the wheel goes again.
double first_stop_seconds();
// How far the wheel has turned clockwise, in turns, `seconds` into a spin that began on the number `from`.
float wheel_turns(int from, magic_seven::Outcome outcome, double seconds);
float resting_turns(int number);
// When a sector's edge passes the pointer.
std::vector<double> tick_seconds(int from, magic_seven::Outcome outcome);

struct WheelView {
  float turns = 0;
  std::vector<magic_seven::Field> lit{};  // their numbers stand out
  std::string hub{};
  bool is_turning = false;
  std::optional<double> magic{};  // seconds since a 7 has come
};

// In the largest circle that the area holds.
void draw_wheel(ui::Ui& ui, ui::Rect area, const WheelView& view);

}  // namespace tippstube
