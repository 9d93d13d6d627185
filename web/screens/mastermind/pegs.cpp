#include "web/screens/mastermind/pegs.h"

#include "core/mastermind/input.h"
#include "core/unicode.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/mastermind.h"
#include "web/widgets/button.h"
#include "web/widgets/motion.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr Colour pin_bed{0x8892A8};
constexpr float pin_pitch = 15;
constexpr int most_pins_in_a_line = 4;
constexpr Shape any_shape{max_pegs, max_colours, true};

// A drag carries the character, and above it the hole that it came from, counted from 1.
constexpr int hole_shift = 24;
constexpr int character_mask = (1 << hole_shift) - 1;

float peg_radius(Rect cell) { return cell.short_side() * 0.44F; }
int pins_in_a_line(int pegs) { return pegs <= most_pins_in_a_line ? pegs : (pegs + 1) / 2; }
int tray_rows(float width, int colours) {
  return width / colours >= (width < 350 ? 36 : touch_target) ? 1 : 2;
}

void draw_empty_hole(Ui& ui, Rect cell, bool is_chosen) {
  constexpr int dashes = 10;
  if (!is_chosen) return ui.paint.ring(cell.centre(), peg_radius(cell) * 0.45F, ui.colours.dim, 1.5F);
  for (int i = 0; i < dashes; ++i)
    ui.paint.arc(cell.centre(), peg_radius(cell) - 1, (i - 0.3F) / dashes, (i + 0.3F) / dashes,
                 ui.colours.ink, 2);
}

void draw_hole(Ui& ui, Rect cell, Shape shape, const Draft& draft, int hole) {
  const bool is_chosen = draft.cursor() == hole;
  if (draft.at(hole) == Draft::empty) return draw_empty_hole(ui, cell, is_chosen);
  draw_peg(ui, is_chosen ? cell.inset(3) : cell, shape, draft.at(hole));
  if (is_chosen) ui.paint.ring(cell.centre(), cell.short_side() / 2, ui.colours.ink, 2.5F);
  if (!draft.is_held(hole)) return;
  const Point badge = on_circle(cell.centre(), peg_radius(cell), 0.375F);
  ui.paint.disc(badge, 8, ui.colours.ink);
  draw_icon(ui.paint, Icon::lock, Rect::around(badge, 11, 11), ui.colours.card);
}

void drop_on(Draft& draft, int hole, int payload) {
  const int from = (payload >> hole_shift) - 1;
  if (from >= 0 && from < draft.size()) return draft.swap(from, hole);
  draft.put(hole, payload & character_mask);
}

}  // namespace

void draw_peg(Ui& ui, Rect cell, Shape shape, char32_t character) {
  const auto colour = read_colour(shape, character);
  const float radius = peg_radius(cell);
  ui.paint.disc(cell.centre(), radius, colour ? peg_colours[*colour] : ui.colours.key);
  if (!colour) ui.paint.ring(cell.centre(), radius, ui.colours.bad, 2.5F);
  ui.paint.text(cell, encode_utf8(character),
                {radius, colour ? ink_on_colour : ui.colours.ink, true, Align::centre});
}

void draw_code(Ui& ui, Rect row, const Code& code) {
  if (!ui.paint.can_see(row)) return;
  for (int peg = 0; peg < code.length; ++peg)
    draw_peg(ui, row.column(peg, code.length, 0), any_shape, colour_digit(code[peg]));
}

// A white pin is a ring as well as light, so the two differ in shape.
void draw_pin(Ui& ui, Point centre, float radius, bool is_black) {
  ui.paint.disc(centre, radius, is_black ? Colour{0x000000} : white);
  if (!is_black) ui.paint.ring(centre, radius * 0.62F, ink_on_colour, radius * 0.2F);
}

float pins_width(int pegs) { return std::max(pins_in_a_line(pegs) * pin_pitch + 8, touch_target); }

void draw_pins(Ui& ui, Rect box, int pegs, Pins pins, float shown) {
  const int across = pins_in_a_line(pegs);
  const int down = across == pegs ? 1 : 2;
  const float pitch = std::min(pin_pitch, (box.height - 6 * down) / down);
  const Rect bed = box.centred(across * pitch, down * pitch);
  ui.paint.fill(bed.inset(-3), pin_bed, pitch / 2 + 3);
  for (int pin = 0; pin < pegs; ++pin) {
    const Point centre = bed.row(pin / across, down, 0).column(pin % across, across, 0).centre();
    const float dropped = pin < pins.black + pins.white ? ease_out(phase(shown * pegs, pin, 1)) : 0;
    ui.paint.disc(centre, 1.8F, pin_bed.towards(ink_on_colour, 0.45F));
    if (dropped > 0.2F) draw_pin(ui, centre, pitch * 0.42F * dropped, pin < pins.black);
  }
}

void offer_peg(Ui& ui, Rect cell, char32_t character) {
  ui.scene.drag_sources.push_back({cell.intersection(ui.paint.clip()), static_cast<int>(character)});
}

void draw_holes(Ui& ui, Rect row, Shape shape, const Draft& draft, const EditDraft& edit) {
  for (int hole = 0; hole < draft.size(); ++hole) {
    const Rect cell = row.column(hole, draft.size(), 0);
    const bool is_filled = draft.at(hole) != Draft::empty;
    draw_hole(ui, cell, shape, draft, hole);
    const Action choose = [edit, hole] { edit([hole](Draft& changed) { changed.choose(hole); }); };
    Twin& twin =
        control(ui, cell, "hole-" + std::to_string(hole), word_hole(ui.say, draft, hole), choose).twin;
    twin.pressed = draft.cursor() == hole;
    twin.draggable = is_filled;
    if (is_filled) offer_peg(ui, cell, draft.at(hole) | (hole + 1) << hole_shift);
    ui.scene.drop_targets.push_back(
        {cell.inset(0, -gap).intersection(ui.paint.clip()),
         [edit, hole](int payload) { edit([=](Draft& changed) { drop_on(changed, hole, payload); }); }});
  }
}

void draw_dragged_peg(Ui& ui, Shape shape) {
  if (const auto drag = ui.input.drag())
    draw_peg(ui, Rect::around(drag->position, 56, 56), shape, drag->payload & character_mask);
}

float tray_height(float width, int colours) {
  return tray_rows(width, colours) == 1 ? std::clamp(width / colours, touch_target, 54.0F) : 2 * touch_target;
}

void draw_tray(Ui& ui, Rect area, Shape shape, unsigned crossed_out,
               const std::function<void(char32_t)>& choose) {
  const int rows = area.height >= 2 * touch_target - 1 ? 2 : 1;
  const int across = (shape.colours + rows - 1) / rows;
  area = area.centred(std::min(area.width, across * 84.0F), area.height);
  ui.open({"tray", Role::group, ui.say(text::colours), area});
  for (int colour = 0; colour < shape.colours; ++colour) {
    const Rect cell = area.row(colour / across, rows, 0).column(colour % across, across, 0);
    const char digit = colour_digit(colour);
    const std::string id = std::string("colour-") + digit;
    const bool is_crossed = ((crossed_out >> colour) & 1U) != 0;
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
  }
  ui.close();
}

}  // namespace tippstube
