#include "web/kit/pegboard/board.h"

#include <algorithm>

#include "core/base/typed_text.h"
#include "core/base/unicode.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/pegboard/wording.h"
#include "web/widgets/easing.h"
#include "web/widgets/flow.h"
#include "web/widgets/label.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr int rows_shown_without_limit = 8;
constexpr float head_height = 84;  // the lid, the rules and the margins
constexpr float tallest_row = 76;
constexpr float low_board = 420;  // whose rows may be a little lower than a finger
constexpr float side_margin = 9;

struct RowParts {
  Rect whole;
  Rect number;
  Rect pegs;
  Rect pins;
};

// All rows and the lid share their columns, so only the width decides them.
RowParts columns_of(Rect row, int pegs) {
  RowParts parts{row, {}, {}, {}};
  const float pins =
      std::clamp(row.width - pegs * touch_target - 28, pins_width(pegs) * 0.8F, pins_width(pegs) * 1.35F);
  parts.number = row.cut_left(std::clamp(row.width - pins - pegs * touch_target, 18.0F, 32.0F));
  parts.pins = row.cut_right(pins);
  parts.pegs = row.centred(std::min(row.width, pegs * (tallest_row + space::snug)), row.height);
  return parts;
}

void draw_number(Ui& ui, const RowParts& parts, int row, bool is_in_play = false) {
  const TextStyle plain{type_size::small, ui.colours.dim, false, Align::centre};
  ui.paint.text(parts.number, std::to_string(row + 1),
                is_in_play ? ui.strong(type_size::small, Align::centre) : plain);
}

void draw_mark(Ui& ui, const RowParts& parts, const Turn& turn, const Mark& mark) {
  const int pegs = turn.guess.length;
  for (int peg = 0; peg < pegs; ++peg) {
    const Rect cell = parts.pegs.inset(0, 1).column(peg, pegs, 0);
    if ((mark.pegs >> peg & 1U) != 0) ui.paint.ring(cell.centre(), cell.short_side() / 2 + 0.5F, white, 3);
  }
  ring_pins(ui, parts.pins.inset(space::tight, 0), pegs, mark.black_pins ? 0 : turn.pins.black,
            turn.pins.black + (mark.white_pins ? turn.pins.white : 0));
}

void draw_played(Ui& ui, const RowParts& parts, const BoardView& view, int row) {
  const Turn& turn = view.turns[row];
  const std::string id = "row-" + std::to_string(row);
  const bool conflicts = std::ranges::find(view.conflicts, row) != view.conflicts.end();
  if (has_attention(ui, id)) ui.paint.fill(parts.whole, black.faded(0.14F), button_radius);
  const auto mark = std::ranges::find(view.marks, row, &Mark::row);
  if (mark != view.marks.end()) {
    ui.paint.fill(parts.whole.inset(0, 0.5F), black.faded(0.34F), button_radius);
    ui.paint.fill(Rect(parts.whole.inset(0, space::usual)).cut_left(3), brass.top, 1.5F);
  }
  if (conflicts) {
    ui.paint.outline(parts.whole, ui.colours.bad, button_radius, 2);
    ui.paint.text(parts.number, std::to_string(row + 1) + "!",
                  tinted(ui.strong(type_size::small, Align::centre), ui.colours.bad));
  } else {
    draw_number(ui, parts, row, mark != view.marks.end());
  }
  draw_code(ui, parts.pegs.inset(0, 1), turn.guess);
  draw_pins(ui, parts.pins.inset(space::tight, 0), turn.guess.length, turn.pins,
            row + 1 == std::ssize(view.turns) ? view.last_pins_shown : 1);
  if (mark != view.marks.end()) draw_mark(ui, parts, turn, *mark);
  const std::string name =
      joined({word_row(ui.say, row, turn), conflicts ? ui.say(text::in_conflict) : "", view.row_action}, " ");
  if (view.row_action.empty()) {
    ui.add({id, Role::text, name, parts.whole});
    return;
  }
  control(ui, parts.whole, id, name, [choose = view.choose_row, row] { choose(row); }).twin.draggable =
      view.draft != nullptr;
  for (int peg = 0; view.draft != nullptr && peg < turn.guess.length; ++peg)
    offer_peg(ui, parts.pegs.column(peg, turn.guess.length, 0), colour_digit(turn.guess[peg]));
}

void draw_draft(Ui& ui, const RowParts& parts, const BoardView& view) {
  const Draft& draft = *view.draft;
  ui.paint.fill(parts.whole, black.faded(0.13F), button_radius + 2);
  ui.paint.outline(parts.whole, brass.bottom, button_radius + 2, 1.5F);
  draw_number(ui, parts, view.draft_row, true);
  draw_holes(ui, parts.pegs, view.rules.shape, draft, view.edit);
  if (!draft.surplus().empty()) {
    label(ui, parts.pins, excerpt(encode_utf8(U'+' + draft.surplus()), 4),
          tinted(ui.strong(type_size::compact, Align::centre), ui.colours.bad));
  } else if (view.draft_pins) {
    draw_pins(ui, parts.pins.inset(space::tight, 0), draft.size(), *view.draft_pins);
  } else if (view.hold) {
    const bool is_held = draft.peg_in_hand() && draft.is_held(*draft.peg_in_hand());
    draw_icon(ui.paint, is_held ? Icon::lock : Icon::unlocked, parts.pins.centred(20, 20),
              is_held || has_attention(ui, "hold")
                  ? ui.colours.ink
                  : ui.colours.dim.towards(ui.colours.surface.top, draft.peg_in_hand() ? 0 : 0.6F));
    control(ui, parts.pins, "hold", ui.say(text::hold), view.hold).twin.pressed = is_held;
  }
}

void draw_unplayed(Ui& ui, const RowParts& parts, int pegs, int row) {
  draw_number(ui, parts, row);
  for (int peg = 0; peg < pegs; ++peg) {
    const Rect cell = parts.pegs.column(peg, pegs, 0);
    draw_hollow(ui.paint, cell.centre(), cell.short_side() * 0.19F);
  }
}

void draw_codes_left(Ui& ui, Rect rect, int codes, const Action& list) {
  const Box face = column(0, {lettering(ui.say.number(codes), type::heading.centred()),
                              lettering(ui.say(codes == 1 ? text::code_fits : text::codes_fit),
                                        type::caption.at(type_size::tiny).centred())});
  place(ui, rect, pressable(face, "codes-left", ui.say(text::codes_left, codes), list));
}

// It slides to the left, into the wood.
void draw_lid(Ui& ui, const RowParts& parts, const BoardView& view) {
  const Rect recess = parts.pegs.inset(-space::hair, 1);
  const float open = view.secret || view.under_lid ? ease_out(view.lid_open) : 0;
  ui.paint.fill(recess, Shade{{0x150C06}, {0x2E1B0E}}, space::usual);
  if (view.secret) {
    draw_code(ui, parts.pegs.inset(0, space::tight - 1), *view.secret);
    ui.add({.role = Role::image,
            .name = ui.say(text::example_code) + ": " + word_code(*view.secret),
            .rect = parts.pegs});
  }
  if (view.under_lid) view.under_lid(ui, parts.pegs);
  ui.paint.push_clip(recess.inset(0, -space::tight));
  Rect lid = recess;
  lid.x -= open * (lid.width - space::tight);
  ui.paint.fill(lid, Shade{old_brass.top, {0xC8952F}}, space::usual);
  const int pegs = view.rules.shape.pegs;
  for (int peg = 0; peg < pegs && open < 1; ++peg)
    ui.paint.text(lid.inset(space::hair, 0).column(peg, pegs, 0), "?",
                  {type_size::title, {0x4A2D18}, true, Align::centre, true});
  ui.paint.pop_clip();
  if (view.codes_left && !view.secret)
    draw_codes_left(ui, parts.pins.inset(space::hair, 0), *view.codes_left, view.list_codes);
}

void draw_rows(Ui& ui, Rect area, float usual_height, const BoardView& view, BoardScroll& scroll) {
  const int played = static_cast<int>(view.turns.size());
  const int rows =
      view.rules.rows != no_row_limit ? view.rules.rows : std::max(played + 1, rows_shown_without_limit);
  const float height = std::clamp((usual_height - head_height) / std::max(rows, rows_shown_without_limit),
                                  usual_height < low_board ? 40 : touch_target, tallest_row);
  const int row_in_play = view.draft != nullptr ? view.draft_row : std::max(played - 1, 0);
  Rect in_play;
  const Twin board = scroller(ui, area, {"board", ui.say(text::board), {side_margin, 0}}, [&](Flow& flow) {
    for (int row = 0; row < rows; ++row) {
      const RowParts parts = columns_of(flow.take(height, 0), view.rules.shape.pegs);
      if (row == row_in_play) in_play = parts.whole;
      if (view.draft != nullptr && row == view.draft_row) {
        draw_draft(ui, parts, view);
      } else if (row < played) {
        draw_played(ui, parts, view, row);
      } else {
        draw_unplayed(ui, parts, view.rules.shape.pegs, row);
      }
    }
  });
  if (!view.marks.empty()) {
    // From the first marked row down, as far as there is room.
    const float above = (row_in_play - view.marks.front().row) * height;
    in_play = {in_play.x, in_play.y - above, in_play.width, std::min(above + height, area.height)};
  }
  const bool was_resized = std::exchange(scroll.height, area.height) != area.height;
  if ((std::exchange(scroll.follows, false) || was_resized) && ui.input.reveal(board, in_play))
    ui.needs_another_pass = true;
}

}  // namespace

Box board_box(const BoardView& view, BoardScroll& scroll, const std::vector<Box>& beneath) {
  const auto shared = std::make_shared<const BoardView>(view);
  const auto whole_height = std::make_shared<float>();
  const Box lid =
      art([shared](Ui& ui, Rect rect) { draw_lid(ui, columns_of(rect, shared->rules.shape.pegs), *shared); });
  const Box rows = art([shared, whole_height, &scroll](Ui& ui, Rect rect) {
    draw_rows(ui, rect, *whole_height, *shared, scroll);
  });
  const Box head =
      column(space::hair, {lid.high(fixed(touch_target)),
                           line(view.terms, type::caption.centred()).high(fixed(space::wide + space::hair))});
  std::vector<Box> parts{column(0, {head.padded(side_margin, 0), rows.high(grow(touch_target))})
                             .padded(0, space::usual + 1)
                             .on(&Materials::wood, draw_wood)};
  parts.insert(parts.end(), beneath.begin(), beneath.end());
  return column(space::snug, parts).high(grow(0)).over([whole_height](Ui&, Rect rect) {
    *whole_height = rect.height;
  });
}

void draw_board_sample(Ui& ui, Rect room, std::span<const Turn> turns) {
  const int pegs = turns.front().guess.length;
  const float side = std::min(room.width / (pegs + 1.9F), 56.0F);
  const int rows = std::clamp(static_cast<int>(room.height / side), 1, 5);
  turns = turns.last(std::min<std::size_t>(rows, turns.size()));
  room = room.centred(side * (pegs + 1.9F), side * rows);
  for (int row = 0; row < rows; ++row) {
    Rect strip = room.row(row, rows, 0);
    const Rect holes = strip.cut_left(side * pegs, space::hair);
    for (int peg = 0; peg < pegs; ++peg)
      draw_hollow(ui.paint, holes.column(peg, pegs, 0).centre(), side * 0.2F);
    if (row >= std::ssize(turns)) continue;
    draw_code(ui, holes, turns[row].guess);
    draw_pins(ui, strip, pegs, turns[row].pins);
  }
}

}  // namespace tippstube
