#include "web/kit/pegboard/layout.h"

#include "web/kit/pegboard/phrases.h"
#include "web/shell/panels/common_panels.h"
#include "web/widgets/easing.h"
#include "web/widgets/parts.h"

namespace tippstube {

namespace {

using namespace ui;

constexpr Extent board_width = grow(400, 500, 1.5F);
constexpr Extent side_width = grow(280, 380);

Box side(const std::string& id, const Ui& ui, const Content& content) {
  return column(0, {side_paper(id, ui.say(id == "left" ? text::overview : text::details), content), spacer()})
      .wide(side_width);
}

}  // namespace

Box arrange_board(Ui& ui, const Services& services, const Stage& stage, const BoardState& state,
                  RowEditor& editor, const BoardParts& parts) {
  // A message or a remark stands in for the card while it lasts, but not for a result.
  const Box message = stage.banner ? stage.banner : parts.remark;
  const auto game = [&](const Box& card) {
    const Box board = editor.board(parts.board, {message && !state.is_over ? Box() : card, message});
    return column(space::snug, {board, parts.controls});
  };
  Box whole = game(parts.card);
  if (stage.form == Form::landscape) {
    const Box card = column(0, {message ? message : parts.card, spacer()}).high(grow(0));
    whole = row(space::usual, {editor.board(parts.board, {}).wide(grow(256, 460)),
                               column(space::snug, {card, parts.controls}).wide(grow(280, 420))});
  } else if (stage.form != Form::portrait) {
    const Box middle = game(state.is_over ? parts.card : Box()).wide(board_width);
    const Content both = [parts](Flow& flow) {
      parts.right(flow);
      parts.left(flow);
    };
    whole = first_that_fits({row(space::wide + space::tight,
                                 {side("left", ui, parts.left), middle, side("right", ui, parts.right)}),
                             row(space::wide, {middle, side("right", ui, both)})});
  }
  return with_flying_things(whole, services, state.shape(), parts.confetti);
}

Box with_flying_things(const Box& whole, const Services& services, mastermind::Shape shape, double confetti) {
  return column(0, {whole}).under([&services, shape, confetti](Ui& ui, Rect rect) {
    draw_confetti(ui.paint, rect, confetti);
    if (!services.dialogs.top()) draw_dragged_peg(ui, shape);
  });
}

Box narrow_erase_button(const Locale& say, RowEditor& editor) {
  return button(editor.erase_button(say)).wide(grow(touch_target, unbounded, 0.7F));
}

Box result_heading(const Locale& say, const std::string& verdict, bool has_won, std::int64_t streak) {
  const Box beside = streak > 0
                         ? line(say(text::streak_is, {streak}), type::strong.in(&Palette::accent)).wide(fit())
                         : Box();
  return row(space::usual, {line(verdict, type::title.in(has_won ? &Palette::good : &Palette::ink)), beside});
}

}  // namespace tippstube
