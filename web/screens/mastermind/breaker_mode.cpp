#include "web/screens/mastermind/breaker_mode.h"

#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

bool BreakerMode::follow_profile() {
  const bool is_another_game = followed_shape_ != breaker().shape || breaker().turns.size() < followed_turns_;
  followed_shape_ = breaker().shape;
  followed_turns_ = breaker().turns.size();
  if (is_another_game) reset_input();
  const bool has_moved = look_at({{.shape = breaker().shape, .turns = breaker().turns}});
  if (!has_moved || corrected_row_) return is_another_game;
  draft_pins_ = {};
  if (!is_over() && coach_.conflicts().empty()) ask_for_hint();
  return is_another_game;
}

void BreakerMode::put_away() {
  followed_shape_.reset();
  coach_.forget();
}

void BreakerMode::reset_input() {
  clear_row(breaker().shape);
  draft_pins_ = {};
  corrected_row_.reset();
}

void BreakerMode::store(const Breaker& changed) {
  Boards all = boards();
  all.breaker = changed;
  session_.commit(all);
  reset_input();
  follow_profile();
  session_.announce(describe());
  if (coach_.conflicts().empty()) return;
  draft_pins_ = turns()[coach_.conflicts().back()].pins;
  session_.refuse(word_conflict(session_.locale(), coach_.conflicts()));
}

// The hint is for the next row, and must not land in one that is being corrected.
void BreakerMode::ask_for_hint() { corrected_row_ ? cancel_correction() : BoardMode::ask_for_hint(); }

void BreakerMode::take_advice(const Advice& advice) {
  session_.announce(describe() + " " + word_advice(session_.locale(), advice));
}

void BreakerMode::change_pins(int Pins::* kind, int by) {
  // With no row chosen, it is the latest answer in conflict that the player means to change.
  if (!coach_.conflicts().empty() && !corrected_row_) begin_correction(coach_.conflicts().back());
  // Going round lets one key reach every count.
  const int counts = shape().pegs + 1;
  draft_pins_.*kind = (draft_pins_.*kind + by + counts) % counts;
  session_.clear_alert();
  session_.announce(word_pins(session_.locale(), draft_pins_));
}

void BreakerMode::begin_correction(int row) {
  if (row >= std::ssize(turns())) return;
  corrected_row_ = row;
  draft_pins_ = turns()[row].pins;
  copy_row(row);
  session_.announce(word_row(session_.locale(), row, turns()[row]));
}

void BreakerMode::cancel_correction() {
  reset_input();
  follow_profile();
  session_.clear_alert();
  session_.announce(describe());
}

void BreakerMode::confirm_answer() {
  // The player can't have meant to answer a guess that has only just appeared, or hasn't yet.
  if (session_.is_double_tap()) return;
  const Locale say = session_.locale();
  if (coach_.is_thinking()) {
    draft_pins_ = {};
    return session_.refuse(say(text::wait_for_guess));
  }
  if (is_over()) return refuse({GuessRefusal::Cause::game_over});
  if (!corrected_row_ && !coach_.conflicts().empty())
    return session_.refuse(word_conflict(say, coach_.conflicts()));
  const auto guess = read_code(shape(), draft_.text());
  if (!guess) return refuse(guess.refusal());
  const Turn turn{*guess, draft_pins_};
  const auto answered =
      corrected_row_ ? correct_answer(breaker(), *corrected_row_, turn) : add_answer(breaker(), turn);
  if (answered) return store(*answered);
  if (answered.refusal() == AnswerRefusal::too_many_pins)
    return session_.refuse(say(text::too_many_pins, {shape().pegs}));
  refuse({GuessRefusal::Cause::board_full});
}

void BreakerMode::restart() {
  const Action clear = [this] {
    session_.close_panels();
    if (followed_shape_)
      store(Breaker{*followed_shape_});  // unless another tab has left this board meanwhile
  };
  if (is_over() || turns().empty()) return clear();
  session_.open(confirm_panel(session_, text::start_anew_question, text::start_again_explained,
                              text::start_again, clear));
}

bool BreakerMode::act_by_key(const Key& key) {
  if (key == "Enter") {
    confirm_answer();
  } else if (key == "Escape" && corrected_row_) {
    cancel_correction();
  } else if (key.is_letter('n')) {
    restart();
  } else if (key.is_letter('b') || key.is_letter('w')) {
    change_pins(key.is_letter('b') ? &Pins::black : &Pins::white, 1);
  } else {
    return BoardMode::act_by_key(key);
  }
  return true;
}

std::string BreakerMode::word_end() const { return session_.say(text::solved_in, {turns().size()}) + "."; }

std::string BreakerMode::subtitle() const { return session_.say(text::breaker); }

std::vector<Button> BreakerMode::menu_entries() {
  return {{"next-game", session_.say(text::start_again), [this] { restart(); }}};
}

float BreakerMode::controls_height(Rect room) const {
  return action_height + (is_over() ? 0 : tray_height(room.width, shape().colours) + 6 + touch_target + 6);
}

void BreakerMode::draw(Ui& ui, const Stage& stage) {
  BoardView view = board_view();
  if (!coach_.conflicts().empty() && !corrected_row_) view.draft = nullptr;
  view.draft_row = corrected_row_.value_or(view.draft_row);
  view.draft_pins = draft_pins_;
  view.row_action = ui.say(text::correct_row);
  view.choose_row = [this](int row) { begin_correction(row); };
  draw_footer(ui, draw_rows(ui, stage, view), stage.has_side);
  draw_controls(ui, stage.controls);
  if (!session_.top_panel()) draw_dragged_peg(ui, shape());
}

void BreakerMode::draw_footer(Ui& ui, Rect footer, bool has_side) {
  if (is_over()) return draw_solved(ui, footer);
  if (turns().empty() && !has_side && !coach_.is_thinking())
    return label(ui, footer, ui.say(text::breaker_explained), ui.small(Align::centre));
  if (coach_.conflicts().empty()) return draw_coach_footer(ui, footer, has_side);
  const std::string conflict = word_conflict(ui.say, coach_.conflicts());
  if (session_.alert().text != conflict) label(ui, footer, conflict, ui.small(Align::centre));
}

void BreakerMode::draw_pin_steppers(Ui& ui, Rect row) {
  for (const bool is_black : {true, false}) {
    const auto kind = is_black ? &Pins::black : &Pins::white;
    const std::string name = ui.say(is_black ? text::black_pins : text::white_pins);
    const std::string id = is_black ? "black" : "white";
    Rect half = row.column(is_black ? 0 : 1, 2, gap);
    const Rect more = half.cut_right(touch_target);
    button(ui, half.cut_left(touch_target),
           {id + "-less", ui.say(text::less_of, {name}), [this, kind] { change_pins(kind, -1); },
            Look::icon_only, Icon::minus});
    ui.add({.name = name + ": " + ui.say.number(draft_pins_.*kind), .rect = half});
    Rect figure = half.centred(46, half.height);
    draw_pins(ui, figure.cut_left(24, 2), 1, is_black ? Pins{1, 0} : Pins{0, 1});
    ui.paint.text(figure, ui.say.number(draft_pins_.*kind), ui.strong(20, Align::centre));
    button(ui, more,
           {id + "-more", ui.say(text::more_of, {name}), [this, kind] { change_pins(kind, 1); },
            Look::icon_only, Icon::plus});
  }
}

void BreakerMode::draw_controls(Ui& ui, Rect area) {
  Rect actions = area.cut_bottom(action_height, 6);
  const Rect steppers = area.cut_bottom(touch_target, 6);
  if (!is_over()) {
    const float tray = std::min(area.height, tray_height(area.width, shape().colours));
    draw_tray(ui, area.cut_bottom(tray), shape(), 0, [this](char32_t digit) { choose_colour(digit); });
    draw_pin_steppers(ui, steppers);
  }
  const float unit = actions.width / 100;
  button(ui, actions.cut_left(24 * unit, 6),
         {"leave", ui.say(text::back_to_game), [this] { show_board(session_, Board::free); }});
  if (is_over()) return primary_button(ui, actions, ui.say(text::start_again), [this] { restart(); });
  button(ui, actions.cut_left(22 * unit, 6), hint_button());
  button(ui, actions.cut_left(15 * unit, 6), erase_button());
  primary_button(ui, actions, ui.say(text::confirm_pins), [this] { confirm_answer(); });
}

void BreakerMode::draw_side(Flow& flow) {
  flow.heading(flow.ui.say(text::breaker));
  flow.paragraph(flow.ui.say(text::breaker_explained));
  draw_coaching(flow);
}

}  // namespace tippstube
