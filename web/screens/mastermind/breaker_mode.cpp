// The part of MastermindScreen in which the computer guesses and the player gives the pins.
#include "web/screens/mastermind/mastermind_screen.h"
#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

void MastermindScreen::store(const Breaker& breaker) {
  Boards changed = boards();
  changed.breaker = breaker;
  session_.commit(changed);
  reset_input();
  follow_profile();
  session_.announce(describe());
  if (conflicts_.empty()) return;
  draft_pins_ = known_.turns[conflicts_.back()].pins;
  session_.refuse(word_conflict(session_.locale(), conflicts_));
}

void MastermindScreen::change_pins(int Pins::* kind, int by) {
  // With no row chosen, it is the latest answer in conflict that the player means to change.
  if (!conflicts_.empty() && !corrected_row_) begin_correction(conflicts_.back());
  // Going round lets one key reach every count.
  const int counts = known_.shape.pegs + 1;
  draft_pins_.*kind = (draft_pins_.*kind + by + counts) % counts;
  session_.clear_alert();
  session_.announce(word_pins(session_.locale(), draft_pins_));
}

void MastermindScreen::begin_correction(int row) {
  if (row >= std::ssize(known_.turns)) return;
  corrected_row_ = row;
  draft_pins_ = known_.turns[row].pins;
  copy_row(row);
  session_.announce(word_row(session_.locale(), row, known_.turns[row]));
}

void MastermindScreen::confirm_answer() {
  // The player can't have meant to answer a guess that has only just appeared, or hasn't yet.
  if (session_.is_double_tap() || hint_.is_running()) return;
  const Locale say = session_.locale();
  if (is_over()) return refuse({GuessRefusal::Cause::game_over});
  if (!corrected_row_ && !conflicts_.empty()) return session_.refuse(word_conflict(say, conflicts_));
  const auto guess = read_code(known_.shape, draft_.text());
  if (!guess) return refuse(guess.refusal());
  const Turn turn{*guess, draft_pins_};
  const auto answered = corrected_row_ ? correct_answer(boards().breaker, *corrected_row_, turn)
                                       : add_answer(boards().breaker, turn);
  if (answered) return store(*answered);
  if (answered.refusal() == AnswerRefusal::too_many_pins)
    return session_.refuse(say(text::too_many_pins, {known_.shape.pegs}));
  refuse({GuessRefusal::Cause::board_full});
}

void MastermindScreen::restart_breaker() {
  const Action restart = [this] {
    session_.close_panels();
    store(Breaker{known_.shape});
  };
  if (is_over() || known_.turns.empty()) return restart();
  session_.open(confirm_panel(session_, text::start_anew_question, text::start_again_explained,
                              text::start_again, restart));
}

void MastermindScreen::draw_pin_steppers(Ui& ui, Rect row) {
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

void MastermindScreen::draw_breaker_controls(Ui& ui, Rect area) {
  Rect actions = area.cut_bottom(48, 6);
  const Rect steppers = area.cut_bottom(touch_target, 6);
  if (!is_over()) {
    const float tray = std::min(area.height, tray_height(area.width, known_.shape.colours));
    draw_tray(ui, area.cut_bottom(tray), known_.shape, 0, [this](char32_t digit) { choose_colour(digit); });
    draw_pin_steppers(ui, steppers);
  }
  const float unit = actions.width / 100;
  button(ui, actions.cut_left(24 * unit, 6),
         {"leave", ui.say(text::back_to_game), [this] { show_board(session_, Board::free); }});
  if (is_over()) return primary_button(ui, actions, ui.say(text::start_again), [this] { restart_breaker(); });
  button(ui, actions.cut_left(22 * unit, 6), {"hint", ui.say(text::hint), [this] { ask_for_hint(); }});
  button(ui, actions.cut_left(15 * unit, 6),
         {"erase", ui.say(text::erase), [this] { edit(&Draft::erase); }, Look::icon_only, Icon::backspace});
  primary_button(ui, actions, ui.say(text::confirm_pins), [this] { check(); });
}

}  // namespace tippstube
