#include "web/kit/ticket/reels.h"

#include <algorithm>
#include <cmath>

#include "web/kit/ticket/phrases.h"
#include "web/widgets/easing.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr double first_stop = 0.75;
constexpr double hopeless_step = 0.16;
constexpr double hopeful_step = 0.7;
constexpr double more_for_each_match = 0.2;
constexpr double settling = 0.22;
constexpr float digits_a_second = 13;
constexpr Colour matched_reel{0xC4F2D7};
constexpr Colour matched_ink{0x0B5A32};

// Also in exact mode, where they are worth nothing yet.
int leading_matches(joker::Ticket ticket) {
  if (ticket.rules.mode == joker::Mode::exact) ticket.rules.mode = joker::Mode::left;
  return ticket.matches();
}

// How many digits a reel has still to pass. It slows down evenly, and springs back once it has stopped.
float way_to_go(double until_stop, double braking) {
  if (until_stop <= 0) {
    const float settled = phase(-until_stop, 0, settling);
    return -0.09F * std::sin(settled * 3.14159F) * (1 - settled);
  }
  const double way =
      until_stop < braking ? until_stop * until_stop / (2 * braking) : until_stop - braking / 2;
  return static_cast<float>(way) * digits_a_second;
}

void draw_drum(Ui& ui, Rect reel, Colour face, const std::function<void()>& draw_digits) {
  ui.paint.fill(reel, face, 2);
  ui.paint.push_clip(reel);
  draw_digits();
  ui.paint.pop_clip();
  const float curve = reel.height * 0.34F;
  ui.paint.fill({reel.x, reel.y, reel.width, curve}, Shade{black.faded(0.5F), black.faded(0)});
  ui.paint.fill({reel.x, reel.bottom() - curve, reel.width, curve}, Shade{black.faded(0), black.faded(0.5F)});
}

void draw_reel(Ui& ui, Rect reel, const ReelsView& view, int step) {
  TextStyle style{std::min(reel.width * 0.95F, reel.height * 0.64F), ink_on_colour, true, Align::centre,
                  true};
  if (!view.ticket)
    return draw_drum(ui, reel, ivory, [&] { ui.paint.text(reel, "?", tinted(style, {0x75644C})); });
  const joker::Ticket& ticket = *view.ticket;
  const double stop = stop_seconds(ticket, step);
  const double seconds = view.rolling.value_or(stop + settling);
  const double judged =
      ticket.rules.mode == joker::Mode::exact ? stop_seconds(ticket, view.digits - 1) : stop;
  const bool matches = step < ticket.matches() && (!view.rolling || seconds >= judged);
  const int digit = padded(ticket.rules, ticket.drawn)[counted_place(ticket.rules, step)] - '0';
  const double braking =
      step == 0 ? first_stop / 2 : std::max(stop - stop_seconds(ticket, step - 1), first_stop / 2);
  const float position = digit + 10 * joker::base - way_to_go(stop - seconds, braking);
  if (matches) style.colour = matched_ink;
  draw_drum(ui, reel, matches ? matched_reel : ivory, [&] {
    for (int shown = static_cast<int>(std::floor(position)); shown <= static_cast<int>(std::ceil(position));
         ++shown) {
      Rect line = reel;
      line.y += (position - shown) * reel.height * 0.8F;
      ui.paint.text(line, std::to_string((shown % joker::base + joker::base) % joker::base), style);
    }
  });
}

void draw_lamps(Ui& ui, Rect strip, const ReelsView& view) {
  const int count = static_cast<int>(strip.width / 26) | 1;
  const bool has_won = view.celebrating && view.ticket && view.ticket->prize() > 0;
  for (int lamp = 0; lamp < count; ++lamp) {
    float brightness = lamp % 2 == 0 ? 0.6F : 0.3F;
    if (view.rolling) brightness = (lamp + 30 - static_cast<int>(*view.rolling * 9) % 3) % 3 == 0 ? 1 : 0.2F;
    if (has_won) brightness = 1;
    draw_bulb(ui.paint, strip.column(lamp, count, 0).centre(), std::min(strip.height * 0.17F, 3.5F),
              brightness);
  }
}

}  // namespace

double stop_seconds(const joker::Ticket& ticket, int step) {
  double seconds = first_stop;
  for (int next = 1; next <= step; ++next)
    seconds +=
        next <= leading_matches(ticket) ? hopeful_step + more_for_each_match * (next - 1) : hopeless_step;
  return seconds;
}

double roll_seconds(const joker::Ticket& ticket) {
  return stop_seconds(ticket, ticket.rules.digits - 1) + settling;
}

int reels_stopped(const joker::Ticket& ticket, double seconds) {
  int stopped = 0;
  while (stopped < ticket.rules.digits && seconds >= stop_seconds(ticket, stopped)) ++stopped;
  return stopped;
}

void draw_reels(Ui& ui, Rect room, const ReelsView& view) {
  const float width = std::min(room.width, room.height * view.digits * 1.05F);
  const Rect frame = room.centred(width, std::min(room.height, width / view.digits * 1.65F));
  const float rim = std::clamp(frame.height * 0.05F, 3.0F, 7.0F);
  ui.paint.shadow(frame, black.faded(0.35F), 3 * rim, 2);
  ui.paint.fill(frame, old_brass, 3 * rim);
  ui.paint.fill(frame.inset(rim), Colour{0x140E0A}, 2 * rim);
  const Rect window = frame.inset(rim * 2.4F, rim * 1.9F);
  const joker::Rules rules = view.ticket ? view.ticket->rules : joker::Rules{.digits = view.digits};
  for (int step = 0; step < view.digits; ++step)
    draw_reel(ui, window.column(counted_place(rules, step), view.digits, rim * 0.7F), view, step);
}

void draw_machine(Ui& ui, Rect rect, const ReelsView& view) {
  constexpr float least_height_for_lamps = 92;
  draw_lacquer(ui, rect);
  const float margin = std::clamp(rect.height * 0.09F, space::tight, space::wide);
  Rect room = rect.inset(space::roomy + space::hair, margin);
  if (rect.height >= least_height_for_lamps) {
    draw_lamps(ui, {room.x, rect.y + space::hair, room.width, margin + space::usual}, view);
    room.cut_top(space::roomy);
  }
  draw_reels(ui, room, view);
  const bool is_up = view.ticket && !view.rolling;
  ui.add({.name = is_up ? ui.say(text::drawn_is, {padded(view.ticket->rules, view.ticket->drawn)})
                        : ui.say(text::nothing_drawn),
          .rect = rect});
}

}  // namespace tippstube
