#include "web/screens/mastermind/guessing_mode.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"
#include "web/widgets/motion.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

float GuessingMode::controls_height(Rect room) const {
  return action_height + (is_over() ? 0 : tray_height(room.width, shape().colours) + 6);
}

void GuessingMode::draw(Ui& ui, const Stage& stage) {
  BoardView view = board_view();
  if (const auto seconds = session_.elapsed(Motion::pins))
    view.last_pins_shown = phase(*seconds, 0, pins_seconds);
  if (!is_over()) view.row_action = ui.say(text::copy_row);
  view.choose_row = [this](int row) { copy_row(row); };
  draw_footer(ui, draw_rows(ui, stage, view), stage.has_side);
  is_over() ? draw_end_controls(ui, stage.controls, stage.has_side) : draw_play_controls(ui, stage.controls);
  draw_confetti(ui.paint, stage.card, session_.elapsed(Motion::confetti).value_or(0));
  if (!session_.top_panel()) draw_dragged_peg(ui, shape());
}

void GuessingMode::draw_footer(Ui& ui, Rect footer, bool has_side) {
  if (is_over()) return game().status() == Status::won ? draw_solved(ui, footer) : draw_secret(ui, footer);
  if (is_crossing_out_ && !coach_.is_thinking())
    return label(ui, footer, ui.say(text::cross_out_explained), ui.small(Align::centre));
  draw_coach_footer(ui, footer, has_side);
}

void GuessingMode::draw_secret(Ui& ui, Rect footer) const {
  const Code& secret = game().secret;
  const float pegs = secret.length * std::min(40.0F, footer.width * 0.6F / secret.length);
  Rect row = footer.centred(std::min(footer.width, pegs + 124), footer.height);
  const Rect whole = row;
  draw_code(ui, row.cut_right(pegs, gap), secret);
  const bool fits = fit_text(ui.paint, row, ui.say(text::code_was), ui.strong(15, Align::right));
  ui.add({.name = word_end(), .rect = whole, .cut_off = !fits});
}

void GuessingMode::draw_play_controls(Ui& ui, Rect area) {
  Rect actions = area.cut_bottom(action_height, 6);
  // Beside the board there is height to spare, so the tray takes two rows.
  const Rect tray = area.height > 120 ? area.centred(area.width, std::min(area.height, 140.0F)) : area;
  draw_tray(ui, tray, shape(), game().crossed_out, [this](char32_t digit) { choose_colour(digit); });
  const float unit = actions.width / 100;
  button(ui, actions.cut_left(24 * unit, 6), hint_button());
  button(ui, actions.cut_left(15 * unit, 6),
         {"cross-out", ui.say(text::cross_out), [this] { toggle_crossing_out(); }, Look::icon_only,
          Icon::pencil, is_crossing_out_});
  button(ui, actions.cut_left(17 * unit, 6), erase_button());
  primary_button(ui, actions, ui.say(text::check), [this] { check(); });
}

const Phrase& GuessingMode::next_step_text() const {
  if (next_step() == NextStep::new_game) return text::new_game;
  return next_step() == NextStep::todays_code ? text::todays_code : text::back_to_game;
}

void GuessingMode::draw_end_controls(Ui& ui, Rect area, bool has_side) {
  Rect actions = area.cut_bottom(action_height, gap);
  const float side_button = actions.width * 0.235F;
  if (!area.is_empty()) {  // beside the board, where the tray was
    ui.paint.fill(area, ui.colours.card, card_radius);
    scroller(ui, area.inset(0, 6), {"review-beside", ui.say(text::review), {12, 6}},
             [this](Flow& flow) { draw_review(flow); });
  } else if (!has_side) {
    const Action open = [this] {
      session_.open({.title = text::review,
                     .body = [this](Flow& flow) { draw_review(flow); },
                     .size = Panel::Size::tall});
    };
    button(ui, actions.cut_left(side_button, 6), {"review", ui.say(text::review), open});
  }
  if (!second_try_)
    button(ui, actions.cut_left(side_button, 6),
           {"share", ui.say(text::share), [this] { session_.platform.share(text_to_copy()); }});
  // A double tap on Check must not sweep the finished game away.
  const Action next = [this] {
    if (!session_.is_double_tap()) go_on();
  };
  primary_button(ui, actions, ui.say(next_step_text()), next);
}

// Its panel may still be open when another tab has begun the next game.
void GuessingMode::draw_review(Flow& flow) {
  if (is_over() && identity_) review_.draw(flow, coach_.position(), [this](int row) { try_again(row); });
}

void GuessingMode::draw_side(Flow& flow) {
  const Locale& say = flow.ui.say;
  flow.heading(say(is_over() ? text::review : text::coach));
  if (is_over()) return draw_review(flow);
  flow.paragraph(word_shape(say, shape()));
  if (!coach_.advice()) {
    flow.note(say(text::mastermind_help_pins));
    flow.note(say(text::coach_explained));
  }
  draw_coaching(flow);
}

std::vector<Button> GuessingMode::menu_entries() {
  std::vector<Button> entries{{"next-game", session_.say(next_step_text()), [this] { go_on(); }}};
  if (!is_over()) entries.push_back({"give-up", session_.say(text::give_up), [this] { ask_to_give_up(); }});
  return entries;
}

}  // namespace tippstube
