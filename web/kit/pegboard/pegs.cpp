#include "web/kit/pegboard/pegs.h"

#include "core/base/unicode.h"
#include "core/mastermind/input.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/pegboard/wording.h"
#include "web/widgets/button.h"
#include "web/widgets/easing.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr Colour pin_bed{0xC4A06A};
constexpr float pin_pitch = 19;
constexpr float widest_pin_pitch = 26;
constexpr float largest_tray_peg = 60;
constexpr int most_pins_in_a_line = 4;
constexpr Shape any_shape{max_pegs, max_colours, true};

// A drag carries the character, and above it the hole that it came from, counted from 1.
constexpr int hole_shift = 24;
constexpr int character_mask = (1 << hole_shift) - 1;

float peg_radius(Rect cell) { return cell.short_side() * 0.44F; }
int pins_in_a_line(int pegs) { return pegs <= most_pins_in_a_line ? pegs : (pegs + 1) / 2; }

struct PinBed {
  int across;
  int down;
  float pitch;
  Rect rect;

  PinBed(Rect box, int pegs)
      : across(pins_in_a_line(pegs)),
        down(across == pegs ? 1 : 2),
        pitch(std::min({widest_pin_pitch, (box.height - space::tight * down) / down,
                        (box.width - space::tight) / across})),
        rect(box.centred(across * pitch, down * pitch)) {}

  Point centre_of(int pin) const {
    return rect.row(pin / across, down, 0).column(pin % across, across, 0).centre();
  }
};

void draw_pin(Painter& paint, Point centre, float radius, bool is_black) {
  paint.disc({centre.x, centre.y + radius * 0.12F}, radius + 0.5F, black.faded(0.45F));
  paint.disc(centre, radius, is_black ? Shade{{0x26211E}, black} : Shade{white, {0xF0EBE0}});
}

void draw_hole(Ui& ui, Rect cell, Shape shape, const Draft& draft, int hole) {
  const bool is_chosen = draft.cursor() == hole;
  const bool is_empty = draft.at(hole) == Draft::empty;
  is_empty ? draw_hollow(ui.paint, cell.centre(), peg_radius(cell) * 0.66F)
           : draw_peg(ui, cell.inset(is_chosen ? 4 : 2), shape, draft.at(hole));
  if (is_chosen)
    ui.paint.ring(cell.centre(), is_empty ? peg_radius(cell) * 0.66F + 4 : cell.short_side() / 2 - 2, ivory,
                  2);
  if (is_empty || !draft.is_held(hole)) return;
  const Point badge = on_circle(cell.centre(), peg_radius(cell), 0.375F);
  ui.paint.disc(badge, 8, ivory);
  draw_icon(ui.paint, Icon::lock, Rect::around(badge, 11, 11), ink_on_colour);
}

Box colour_button(Shape shape, int colour, bool is_crossed, const std::function<void(char32_t)>& choose) {
  return art([=](Ui& ui, Rect cell) {
    const char digit = colour_digit(colour);
    const std::string id = std::string("colour-") + digit;
    const Rect peg =
        cell.inset(is_crossed ? cell.short_side() * 0.14F : (has_attention(ui, id) ? -2.0F : 0.0F));
    draw_peg(ui, peg, shape, digit);
    for (int arm = 0; is_crossed && arm < 4; ++arm) {
      const float turns = (arm + 0.5F) / 4;
      ui.paint.line(on_circle(cell.centre(), peg_radius(peg) * 0.6F, turns),
                    on_circle(cell.centre(), peg_radius(cell) * 1.15F, turns), ui.colours.ink, 3);
    }
    const std::string name = joined(
        {ui.say(text::colour, {std::string{digit}}), is_crossed ? ui.say(text::crossed_out) : ""}, ", ");
    control(
        ui, cell, id, name, [choose, digit] { choose(digit); }, cell.short_side() / 2)
        .twin.draggable = true;
    offer_peg(ui, cell, digit);
  });
}

void drop_on(Draft& draft, int hole, int payload) {
  const int from = (payload >> hole_shift) - 1;
  if (from >= 0 && from < draft.size()) return draft.swap(from, hole);
  draft.put(hole, payload & character_mask);
}

}  // namespace

void draw_hollow(Painter& paint, Point centre, float radius) {
  paint.disc({centre.x, centre.y + 1}, radius + 0.5F, ivory.faded(0.16F));
  paint.disc(centre, radius, Shade{{0x120A05}, {0x33200F}});
}

void draw_peg(Ui& ui, Rect cell, Shape shape, char32_t character) {
  const auto colour = read_colour(shape, character);
  const Colour own = colour ? peg_colours[*colour] : ivory;
  const float radius = peg_radius(cell);
  const Point centre = cell.centre();
  ui.paint.disc({centre.x, centre.y + radius * 0.1F}, radius, black.faded(0.3F));
  ui.paint.disc(centre, radius, Shade{own, own.towards(black, 0.24F)});
  ui.paint.disc({centre.x, centre.y - radius * 0.03F}, radius * 0.8F, Shade{own.towards(white, 0.24F), own});
  if (!colour) ui.paint.ring(centre, radius, evening.paper.bad, 3);
  ui.paint.text(cell, encode_utf8(character), {radius, ink_on_colour, true, Align::centre});
}

void draw_code(Ui& ui, Rect row, const Code& code) {
  if (!ui.paint.can_see(row)) return;
  for (int peg = 0; peg < code.length; ++peg)
    draw_peg(ui, row.column(peg, code.length, 0), any_shape, colour_digit(code[peg]));
}

float pins_width(int pegs) { return std::max(pins_in_a_line(pegs) * pin_pitch + 8, touch_target); }

void draw_pins(Ui& ui, Rect box, int pegs, Pins pins, float shown) {
  const PinBed bed(box, pegs);
  ui.paint.fill(bed.rect.inset(-2), pin_bed, bed.pitch / 2 + 2);
  for (int pin = 0; pin < pegs; ++pin) {
    const float dropped = pin < pins.black + pins.white ? ease_out(phase(shown * pegs, pin, 1)) : 0;
    ui.paint.disc(bed.centre_of(pin), bed.pitch * 0.13F, pin_bed.towards(ink_on_colour, 0.4F));
    if (dropped > 0.2F) draw_pin(ui.paint, bed.centre_of(pin), bed.pitch * 0.42F * dropped, pin < pins.black);
  }
}

void ring_pins(Ui& ui, Rect box, int pegs, int first, int end) {
  const PinBed bed(box, pegs);
  for (int pin = first; pin < end; ++pin)
    ui.paint.ring(bed.centre_of(pin), bed.pitch * 0.58F, red.towards(black, 0.15F), 2.5F);
}

void offer_peg(Ui& ui, Rect cell, char32_t character) {
  ui.scene.drag_sources.push_back({cell.intersection(ui.paint.clip()), static_cast<int>(character)});
}

void draw_holes(Ui& ui, Rect row, Shape shape, const Draft& draft, const EditDraft& edit, bool is_secret) {
  for (int hole = 0; hole < draft.size(); ++hole) {
    const Rect cell = row.column(hole, draft.size(), 0);
    const bool is_filled = draft.at(hole) != Draft::empty;
    draw_hole(ui, cell, shape, draft, hole);
    const Action choose = [edit, hole] { edit([hole](Draft& changed) { changed.choose(hole); }); };
    Twin& twin =
        control(ui, cell, "hole-" + std::to_string(hole), word_hole(ui.say, draft, hole, is_secret), choose)
            .twin;
    twin.pressed = draft.cursor() == hole;
    twin.draggable = is_filled;
    if (is_filled) offer_peg(ui, cell, draft.at(hole) | (hole + 1) << hole_shift);
    ui.scene.drop_targets.push_back(
        {cell.inset(0, -space::usual).intersection(ui.paint.clip()),
         [edit, hole](int payload) { edit([=](Draft& changed) { drop_on(changed, hole, payload); }); }});
  }
}

void draw_dragged_peg(Ui& ui, Shape shape) {
  if (const auto drag = ui.input.drag())
    draw_peg(ui, Rect::around(drag->position, 56, 56), shape, drag->payload & character_mask);
}

Box tray_box(const Ui& ui, Shape shape, unsigned crossed_out, const std::function<void(char32_t)>& choose) {
  std::vector<Box> buttons;
  buttons.reserve(shape.colours);
  for (int colour = 0; colour < shape.colours; ++colour)
    buttons.push_back(colour_button(shape, colour, (crossed_out >> colour & 1U) != 0, choose)
                          .wide(grow(touch_target, 1.3F * largest_tray_peg)));
  const auto middle = buttons.begin() + (shape.colours + 1) / 2;
  const Box one_row =
      row(0, buttons).high(fixed(shape.colours <= 6 ? largest_tray_peg - space::snug : action_height));
  const Box two_rows = column(0, {row(0, {buttons.begin(), middle}).high(fixed(touch_target)),
                                  row(0, {middle, buttons.end()}).high(fixed(touch_target))});
  return first_that_fits({one_row, two_rows}).named(Role::group, ui.say(text::colours), "tray");
}

}  // namespace tippstube
