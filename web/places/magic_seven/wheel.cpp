#include "web/places/magic_seven/wheel.h"

#include <cmath>

#include "web/widgets/easing.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

using namespace ui;
using magic_seven::Field;
using magic_seven::magic_number;

constexpr float sector = 1.0F / magic_number;
constexpr double turning_seconds = 1.6;
constexpr double pause_seconds = 0.7;
constexpr double second_turning_seconds = 1.35;
constexpr float extra_turns = 2;
constexpr float face_share = 0.84F;  // of the radius; the rest is the rim

float turn_between(int from, int to, float share) {
  const float way = extra_turns + ((from - to + magic_number) % magic_number) * sector;
  return resting_turns(from) + way * ease_out(share);
}

// 0 as a sector's edge passes the pointer, and nearly 1 just before the next does.
float since_edge(float turns) {
  const float sectors = turns * magic_number + 0.5F;
  return sectors - std::floor(sectors);
}

void draw_rays(Ui& ui, Point centre, float radius, double seconds) {
  constexpr int rays = 4 * magic_number;
  const float burst = ease_out(phase(seconds, 0, pause_seconds));
  const float strength = 1 - phase(seconds, pause_seconds, second_turning_seconds);
  for (int ray = 0; ray < rays; ++ray) {
    const float at = static_cast<float>(ray) / rays + static_cast<float>(seconds) * 0.04F;
    const float reach = radius * (1 + (ray % 2 == 0 ? 0.2F : 0.12F) * burst);
    ui.paint.polygon(std::array{on_circle(centre, radius * 0.9F, at - 0.022F), on_circle(centre, reach, at),
                                on_circle(centre, radius * 0.9F, at + 0.022F)},
                     (ray % 2 == 0 ? violet : brass.top).faded(strength));
  }
}

void draw_rim(Ui& ui, Point centre, float radius, const WheelView& view) {
  constexpr int studs = 2 * magic_number;
  ui.paint.disc({centre.x, centre.y + radius * 0.045F}, radius, black.faded(0.3F));
  ui.paint.disc(centre, radius, old_brass);
  ui.paint.disc(centre, radius * 0.955F, evening.wood.surface);
  ui.paint.disc(centre, radius * (face_share + 0.014F), brass.top);
  for (int stud = 0; stud < studs; ++stud) {
    draw_bulb(ui.paint, on_circle(centre, radius * 0.905F, view.turns + (stud + 0.5F) / studs),
              std::max(1.2F, radius * 0.023F), view.magic ? 1 : 0.6F);
  }
}

void draw_sector(Ui& ui, Point centre, float radius, int number, const WheelView& view) {
  const float middle = view.turns + number * sector;
  const bool is_magic_moment = view.magic && *view.magic < pause_seconds;
  const bool is_lit = view.lit.empty() ||
                      std::ranges::any_of(view.lit, [number](Field field) { return holds(field, number); });
  const bool is_dimmed = is_magic_moment ? number != magic_number : !is_lit;
  const Colour own = number_colour(number);
  ui.paint.wedge(centre, radius, middle - sector / 2, middle + sector / 2,
                 is_dimmed ? own.towards(Colour{0xD9CDB4}, 0.8F) : own);
  ui.paint.arc(centre, radius * 0.96F, middle - sector / 2, middle + sector / 2, black.faded(0.09F),
               radius * 0.08F);
  ui.paint.text(Rect::around(on_circle(centre, radius * 0.66F, middle), radius, radius * 0.4F),
                std::to_string(number),
                {radius * 0.36F, is_dimmed ? Colour{0x54473A} : ink_on_colour, true, Align::centre, true});
}

// Each edge pushes it aside, and it snaps back.
void draw_pointer(Ui& ui, Point centre, float radius, const WheelView& view) {
  const Point pivot{centre.x, centre.y - radius * 1.0F};
  const float push =
      view.is_turning ? std::max(0.0F, 1 - std::abs(since_edge(view.turns + 0.2F * sector) - 0.25F) * 4) : 0;
  const auto blade = [&](float grow, Colour colour) {
    const float half = radius * 0.085F + grow * 1.5F;
    const float top = pivot.y - radius * 0.035F - grow;
    ui.paint.polygon(std::array{Point{pivot.x - half, top}, Point{pivot.x + half, top},
                                Point{pivot.x, pivot.y + radius * 0.25F + grow * 3}},
                     colour);
  };
  ui.paint.transformed({pivot, -0.07F * push}, [&] {
    blade(1.2F, ink_on_colour);
    blade(0, ivory);
    ui.paint.disc({pivot.x, pivot.y + radius * 0.02F}, radius * 0.025F, old_brass);
  });
}

}  // namespace

Colour number_colour(int number) {
  if (holds(Field::green, number)) return {0x35BE7E};
  if (holds(Field::yellow, number)) return {0xF6C13C};
  return holds(Field::red, number) ? Colour{0xF05A5E} : Colour{0xB180F5};
}

int resting_number(const magic_seven::Statistics& statistics) {
  return statistics.recent.empty() ? magic_number : statistics.recent.back().outcome.last();
}

double first_stop_seconds() { return turning_seconds; }

double spin_seconds(magic_seven::Outcome outcome) {
  return turning_seconds + (outcome.is_magic() ? pause_seconds + second_turning_seconds : 0);
}

float resting_turns(int number) { return -number * sector; }

float wheel_turns(int from, magic_seven::Outcome outcome, double seconds) {
  if (!outcome.is_magic() || seconds < turning_seconds)
    return turn_between(from, outcome.first, phase(seconds, 0, turning_seconds));
  return turn_between(outcome.first, outcome.second,
                      phase(seconds, turning_seconds + pause_seconds, second_turning_seconds));
}

std::vector<double> tick_seconds(int from, magic_seven::Outcome outcome) {
  constexpr double step = 0.02;
  std::vector<double> ticks;
  for (int i = 1; i * step < spin_seconds(outcome); ++i) {
    if (since_edge(wheel_turns(from, outcome, i * step)) <
        since_edge(wheel_turns(from, outcome, (i - 1) * step)) - 0.1F)
      ticks.push_back(i * step);
  }
  return ticks;
}

void draw_wheel(Ui& ui, Rect area, const WheelView& view) {
  const float radius = std::max(area.short_side() * 0.478F, 8.0F);
  const Point centre = area.centre();
  const float face = radius * face_share;
  ui.paint.push_clip(area.inset(-space::snug));
  if (view.magic) draw_rays(ui, centre, radius, *view.magic);
  ui.paint.pop_clip();
  draw_rim(ui, centre, radius, view);
  for (int number = 1; number <= magic_number; ++number) draw_sector(ui, centre, face, number, view);
  for (int edge = 0; edge < magic_number; ++edge)
    ui.paint.line(centre, on_circle(centre, face + 1, view.turns + (edge + 0.5F) * sector), brass.top,
                  std::max(1.2F, radius / 70));
  ui.paint.disc({centre.x, centre.y + radius * 0.02F}, radius * 0.31F, black.faded(0.25F));
  ui.paint.disc(centre, radius * 0.3F, old_brass);
  ui.paint.disc(centre, radius * 0.255F, view.magic ? Colour{0x4B2585} : Colour{0x2A1D15});
  if (view.hub.empty()) ui.paint.disc(centre, radius * 0.07F, old_brass);
  ui.paint.text(
      Rect::around(centre, radius, radius * 0.4F), view.hub,
      {radius * (view.hub.size() > 1 ? 0.21F : 0.34F), ivory, true, Align::centre, view.hub.size() == 1});
  draw_pointer(ui, centre, radius, view);
}

}  // namespace tippstube
