// The part of MastermindScreen that turns keys and pasted text into moves.
#include "web/screens/mastermind/mastermind_screen.h"
#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/address_faults.h"
#include "web/text/common.h"

namespace tippstube {

using namespace mastermind;

// A screen reader echoes a typed digit, but not what other keys do to the row.
void MastermindScreen::announce_hole(int hole) {
  if (!is_over()) session_.announce(word_hole(session_.locale(), draft_, hole));
}

bool MastermindScreen::edit_by_key(const Key& key) {
  const int colours = known_.shape.colours;
  if (key == "Backspace" || key == "Delete") {
    edit(&Draft::erase);
  } else if (key == "Escape") {
    is_crossing_out_ = false;
    edit(&Draft::clear);
  } else if (key == "ArrowLeft" || key == "ArrowRight") {
    edit([by = key == "ArrowLeft" ? -1 : 1](Draft& draft) { draft.move_cursor(by); });
    announce_hole(draft_.cursor());
  } else if (key == "ArrowUp" || key == "ArrowDown") {
    edit([by = key == "ArrowUp" ? 1 : -1, colours](Draft& draft) { draft.cycle_colour(by, colours); });
    announce_hole(draft_.cursor());
  } else if (!key.types()) {
    return false;
  } else if (!is_separator(key.character())) {
    choose_colour(key.character());
  }
  return true;
}

bool MastermindScreen::act_by_key(const Key& key) {
  if (key == "Enter") {
    check();
  } else if (key.is_letter('h')) {
    ask_for_hint();
  } else if (key.is_letter('r')) {
    copy_row(static_cast<int>(known_.turns.size()) - 1);
    if (!is_over() && !known_.turns.empty()) session_.announce(word_code(known_.turns.back().guess));
  } else if (key.is_letter('l')) {
    hold();
    if (const auto hole = draft_.peg_in_hand()) announce_hole(*hole);
  } else if (key.is_letter('x')) {
    toggle_crossing_out();
  } else if (key.is_letter('n')) {
    is_breaker() ? restart_breaker() : go_on();
  } else if (is_breaker() && (key.is_letter('b') || key.is_letter('w'))) {
    change_pins(key.is_letter('b') ? &Pins::black : &Pins::white, 1);
  } else {
    return false;
  }
  return true;
}

bool MastermindScreen::key(const Key& key) {
  if (!act_by_key(key) && !edit_by_key(key)) return false;
  if (!session_.top_panel()) session_.steer_focus_to_primary();
  return true;
}

void MastermindScreen::paste(const std::string& text) {
  const Address link = read_address(find_link(text));
  if (link.challenge) return accept_challenge(session_, *link.challenge);
  if (link.daily) return accept_daily(session_, *link.daily);
  if (!link.faults.empty()) return session_.refuse(word_fault(session_.locale(), link.faults.front()));
  const auto tidy = tidy_input(text);
  if (!tidy) return session_.refuse(session_.say(text::input_too_long, {max_input_length}));
  edit([&tidy](Draft& draft) { draft.set(*tidy); });
}

}  // namespace tippstube
