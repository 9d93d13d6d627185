#include "web/screens/mastermind/board.h"

#include <algorithm>

#include "core/typed_text.h"
#include "core/unicode.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr int rows_shown_without_limit = 8;

struct RowParts {
  Rect whole;
  Rect number;
  Rect pegs;
  Rect pins;
};

RowParts parts_of(Rect row, int pegs) {
  RowParts parts{row, {}, {}, {}};
  parts.number = row.cut_left(28);
  parts.pins = row.cut_right(pins_width(pegs) + (pegs < max_pegs ? 10 : 3));
  parts.pegs = row.centred(std::min(row.width, pegs * (row.height + 6)), row.height);
  return parts;
}

void draw_number(Ui& ui, const RowParts& parts, int row) {
  ui.paint.text(parts.number, std::to_string(row + 1), ui.small(Align::centre));
}

void draw_played(Ui& ui, const RowParts& parts, const BoardView& view, int row) {
  const Turn& turn = view.turns[row];
  const std::string id = "row-" + std::to_string(row);
  const bool conflicts = std::ranges::find(view.conflicts, row) != view.conflicts.end();
  if (has_attention(ui, id)) ui.paint.fill(parts.whole, ui.colours.key.faded(0.6F), key_radius);
  if (conflicts) {
    ui.paint.outline(parts.whole, ui.colours.bad, key_radius, 2);
    ui.paint.text(parts.number, std::to_string(row + 1) + "!",
                  tinted(ui.strong(13, Align::centre), ui.colours.bad));
  } else {
    draw_number(ui, parts, row);
  }
  draw_code(ui, parts.pegs.inset(0, 1), turn.guess);
  draw_pins(ui, parts.pins, turn.guess.length, turn.pins,
            row + 1 == std::ssize(view.turns) ? view.last_pins_shown : 1);

  const std::string name =
      joined({word_row(ui.say, row, turn), conflicts ? ui.say(text::in_conflict) : "", view.row_action}, " ");
  if (view.row_action.empty()) {
    ui.add({id, Role::text, name, parts.whole});
    return;
  }
  control(ui, parts.whole, id, name, [choose = view.choose_row, row] { choose(row); }).twin.draggable =
      view.draft != nullptr;
  for (int peg = 0; view.draft != nullptr && peg < turn.guess.length; ++peg) {
    offer_peg(ui, parts.pegs.column(peg, turn.guess.length, 0), colour_digit(turn.guess[peg]));
  }
}

void draw_draft(Ui& ui, const RowParts& parts, const BoardView& view) {
  const Draft& draft = *view.draft;
  ui.paint.fill(parts.whole, ui.colours.key.faded(0.55F), key_radius);
  ui.paint.outline(parts.whole, ui.colours.dim, key_radius, 1);
  draw_number(ui, parts, view.draft_row);
  draw_holes(ui, parts.pegs, view.rules.shape, draft, view.edit);
  if (!draft.surplus().empty()) {
    label(ui, parts.pins, excerpt(encode_utf8(U'+' + draft.surplus()), 4),
          tinted(ui.strong(14, Align::centre), ui.colours.bad));
  } else if (view.draft_pins) {
    draw_pins(ui, parts.pins, draft.size(), *view.draft_pins);
  } else {
    const bool is_held = draft.peg_in_hand() && draft.is_held(*draft.peg_in_hand());
    draw_icon(ui.paint, is_held ? Icon::lock : Icon::unlocked, parts.pins.centred(20, 20),
              is_held || has_attention(ui, "hold") ? ui.colours.ink : ui.colours.dim);
    control(ui, parts.pins, "hold", ui.say(text::hold), view.hold).twin.pressed = is_held;
  }
}

void draw_unplayed(Ui& ui, const RowParts& parts, int pegs, int row) {
  draw_number(ui, parts, row);
  for (int peg = 0; peg < pegs; ++peg)
    ui.paint.disc(parts.pegs.column(peg, pegs, 0).centre(), 5.5F, ui.colours.key);
}

}  // namespace

void draw_board(Ui& ui, Rect area, float usual_height, const BoardView& view, bool follows) {
  const int played = static_cast<int>(view.turns.size());
  const int rows =
      view.rules.rows != no_row_limit ? view.rules.rows : std::max(played + 1, rows_shown_without_limit);
  const float height = std::clamp((usual_height - 4) / rows, usual_height < 340 ? 38 : touch_target, 56.0F);
  const int row_in_play = view.draft != nullptr ? view.draft_row : std::max(played - 1, 0);
  Rect in_play;
  const Twin board = scroller(ui, area, {"board", ui.say(text::board), {gap, 2}}, [&](Flow& flow) {
    for (int row = 0; row < rows; ++row) {
      const RowParts parts = parts_of(flow.take(height, 0), view.rules.shape.pegs);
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
  if (follows && ui.input.reveal(board, in_play)) ui.needs_another_pass = true;
}

}  // namespace tippstube
