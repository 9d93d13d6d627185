#include "web/screens/magic_seven/wheel.h"

#include "web/widgets/label.h"
#include "web/widgets/motion.h"

namespace tippstube {
namespace {

using namespace ui;
using magic_seven::Field;
using magic_seven::magic_number;

constexpr float sector = 1.0F / magic_number;
constexpr double turning_seconds = 1.5;
constexpr double pause_seconds = 0.5;
constexpr float extra_turns = 2;

float turn_between(int from, int to, float share) {
  const float way = extra_turns + ((from - to + magic_number) % magic_number) * sector;
  return resting_turns(from) + way * ease_out(share);
}

void draw_sector(Ui& ui, Point centre, float radius, int number, const WheelView& view) {
  const float middle = view.turns + number * sector;
  const bool is_dimmed = view.lit && !holds(*view.lit, number);
  ui.paint.wedge(centre, radius, middle - sector / 2, middle + sector / 2,
                 is_dimmed ? ui.colours.key : number_colour(number));
  if (view.lit && !is_dimmed)
    ui.paint.arc(centre, radius - 1.5F, middle - sector / 2, middle + sector / 2, ui.colours.ink, 3);
  ui.paint.text(Rect::around(on_circle(centre, radius * 0.66F, middle), radius, radius * 0.4F),
                std::to_string(number),
                {radius * 0.3F, is_dimmed ? ui.colours.dim : ink_on_colour, true, Align::centre});
}

}  // namespace

Colour number_colour(int number) {
  if (holds(Field::green, number)) return green;
  if (holds(Field::yellow, number)) return yellow;
  return holds(Field::red, number) ? red : violet;
}

double first_stop_seconds() { return turning_seconds; }

double spin_seconds(magic_seven::Outcome outcome) {
  return outcome.is_magic() ? 2 * turning_seconds + pause_seconds : turning_seconds;
}

float resting_turns(int number) { return -number * sector; }

float wheel_turns(int from, magic_seven::Outcome outcome, double seconds) {
  if (!outcome.is_magic() || seconds < turning_seconds)
    return turn_between(from, outcome.first, phase(seconds, 0, turning_seconds));
  return turn_between(outcome.first, outcome.second,
                      phase(seconds, turning_seconds + pause_seconds, turning_seconds));
}

void draw_wheel(Ui& ui, Rect area, const WheelView& view) {
  const float radius = std::max(area.short_side() * 0.47F, 8.0F);
  const Point centre{area.centre().x, area.centre().y + radius * 0.06F};
  for (int number = 1; number <= magic_number; ++number) draw_sector(ui, centre, radius, number, view);
  for (int edge = 0; edge < magic_number; ++edge) {
    ui.paint.line(centre, on_circle(centre, radius + 1, view.turns + (edge + 0.5F) * sector), ui.colours.card,
                  std::max(2.0F, radius / 32));
  }
  ui.paint.disc(centre, radius * 0.36F, ui.colours.card);
  ui.paint.text(Rect::around(centre, radius, radius * 0.4F), view.hub,
                ui.strong(radius * (view.hub.size() > 1 ? 0.24F : 0.42F), Align::centre));

  const auto pointer = [&](float grow, Colour colour) {
    const float top = centre.y - radius * 1.1F - grow;
    const float half = radius * 0.1F + grow * 1.6F;
    ui.paint.polygon(std::array{Point{centre.x - half, top}, Point{centre.x + half, top},
                                Point{centre.x, centre.y - radius * 0.86F + grow * 2.4F}},
                     colour);
  };
  pointer(1.5F, ui.colours.card);
  pointer(0, ui.colours.ink);
}

}  // namespace tippstube
