// The moves and words of a guessing game. The drawing is in guessing_view.cpp.
#include "web/screens/mastermind/guessing_mode.h"

#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/motion.h"

namespace tippstube {

using namespace mastermind;

bool GuessingMode::follow_profile() {
  const Game& saved = boards().active_game();
  const bool secret_drifts = saved.variant.devious && !saved.turns.empty() && identity_;
  const Identity identity{boards().active, boards().day, saved.rules,
                          secret_drifts ? identity_->first_secret : saved.secret};
  const bool is_another_game =
      identity != identity_ || saved.turns.size() < saved_turns_ || (second_try_ && !saved.is_over());
  let_row_wait();
  identity_ = identity;
  saved_turns_ = saved.turns.size();
  is_another_game ? show_second_try(std::nullopt) : look_at_game();
  take_up_row();
  return is_another_game;
}

void GuessingMode::let_row_wait() {
  if (identity_ && identity_->board == Board::free && boards().active != Board::free && !second_try_)
    waiting_row_ = {boards().free, draft_};
}

void GuessingMode::take_up_row() {
  if (!waiting_row_ || boards().active != Board::free) return;
  if (waiting_row_->game == boards().free) draft_ = waiting_row_->draft;
  waiting_row_.reset();
}

void GuessingMode::put_away() {
  let_row_wait();
  identity_.reset();
  coach_.forget();
  review_.forget();
}

// With none, the saved game. Either way the input starts anew.
void GuessingMode::show_second_try(std::optional<Game> second_try) {
  second_try_ = std::move(second_try);
  is_crossing_out_ = false;
  clear_row(game().rules.shape);
  look_at_game();
}

void GuessingMode::look_at_game() {
  const Game& shown = game();
  if (!look_at(
          {{shown.rules.shape, shown.variant.hard, shown.turns, shown.rules.rows}, shown.variant.devious}))
    return;
  review_.forget();
  checks_after_hint_ = false;
}

void GuessingMode::store(const Game& changed) {
  if (second_try_) {
    second_try_ = changed;
    session_.clear_alert();
  } else {
    session_.commit(with_active_game(boards(), changed));
  }
  follow_profile();
}

void GuessingMode::choose_colour(char32_t character) {
  const auto colour = read_colour(shape(), character);
  if (!is_crossing_out_ || !colour || is_over()) return BoardMode::choose_colour(character);
  Game noted = game();
  noted.crossed_out ^= 1U << *colour;
  store(noted);
  const std::string name = session_.say(text::colour, {encode_utf8(character)});
  session_.announce(
      joined({name, (noted.crossed_out >> *colour & 1U) != 0 ? session_.say(text::crossed_out) : ""}, ", "));
}

void GuessingMode::toggle_crossing_out() {
  is_crossing_out_ = !is_crossing_out_;
  session_.clear_alert();
  if (is_crossing_out_) session_.announce(session_.say(text::cross_out_explained));
}

void GuessingMode::check() {
  // Enter may come before the hint that it is meant for; but a whole row in view is what gets played.
  checks_after_hint_ = coach_.is_thinking() && !read_code(shape(), draft_.text());
  if (checks_after_hint_) return;
  cancel_hint();
  const Move move = play(game(), draft_.text());
  if (!move) return refuse(move.refusal());
  draft_.keep_held();
  is_crossing_out_ = false;
  store(*move);
  session_.announce(describe());
  const bool has_won = move->status() == Status::won;
  session_.play(has_won ? Sound::fanfare : Sound::move);
  session_.animate(Motion::pins, pins_seconds, [this, has_won] {
    if (has_won) session_.animate(Motion::confetti, ui::confetti_seconds);
  });
}

void GuessingMode::cancel_hint() {
  BoardMode::cancel_hint();
  checks_after_hint_ = false;
}

void GuessingMode::take_advice(const Advice& advice) {
  session_.announce(word_advice(session_.locale(), advice));
  is_crossing_out_ = false;
  Game helped = game();
  helped.hinted = true;
  store(helped);
  if (checks_after_hint_) check();
}

void GuessingMode::ask_to_give_up() {
  const ui::Action end_game = [this, asked_about = identity_] {
    session_.close_panels();
    if (identity_ != asked_about) return;  // another tab has changed the game meanwhile
    const Move move = give_up(game());
    if (!move) return refuse(move.refusal());
    cancel_hint();
    store(*move);
    session_.announce(describe());
  };
  session_.open(
      confirm_panel(session_, text::give_up_question, text::give_up_explained, text::give_up, end_game));
}

GuessingMode::NextStep GuessingMode::next_step() const {
  if (second_try_) return NextStep::end_second_try;
  if (boards().active == Board::free) return NextStep::new_game;
  const Day today = session_.platform.today();
  const DailyAttempt* todays = boards().daily.find(today);
  const bool today_is_open = todays == nullptr || !todays->game.is_over();
  return boards().active == Board::daily && boards().day != today && today_is_open ? NextStep::todays_code
                                                                                   : NextStep::own_game;
}

void GuessingMode::go_on() {
  switch (next_step()) {
    case NextStep::end_second_try:
      session_.close_panels();
      session_.clear_alert();
      return end_second_try();
    case NextStep::new_game:
      start_anew(session_, game().rules, game().variant);
      if (!game().is_under_way()) identity_.reset();  // by chance it may hide the same code again
      return;
    case NextStep::todays_code:
      return show_daily(session_, session_.platform.today());
    case NextStep::own_game:
      return show_board(session_, Board::free);
  }
}

void GuessingMode::try_again(int row) {
  session_.close_panels();
  session_.clear_alert();
  show_second_try(rewind(game(), row));
  session_.announce(session_.say(text::second_try) + ". " + describe());
}

void GuessingMode::end_second_try() {
  if (!second_try_) return;
  show_second_try(std::nullopt);
  session_.announce(describe());
}

bool GuessingMode::act_by_key(const Key& key) {
  if (key == "Escape") is_crossing_out_ = false;  // and it clears the row
  if (key == "Enter") {
    check();
  } else if (key.is_letter('x')) {
    toggle_crossing_out();
  } else if (key.is_letter('n')) {
    go_on();
  } else {
    return BoardMode::act_by_key(key);
  }
  return true;
}

std::string GuessingMode::word_end() const { return word_ending(session_.locale(), game()); }

std::string GuessingMode::text_to_copy() const {
  if (!is_over()) return describe();
  if (boards().active == Board::daily && !second_try_) {
    return share_grid("Tippstube " + iso_date(boards().day), game()) + "\n" + session_.platform.link_base() +
           "?daily=" + iso_date(boards().day) + "#mastermind";
  }
  return share_grid("Tippstube · " + subtitle(), game()) + "\n" + session_.say(text::same_code_invitation) +
         " " + challenge_link(session_, challenge_of(game()));
}

std::string GuessingMode::subtitle() const {
  const Locale say = session_.locale();
  if (second_try_) return say(text::second_try);
  if (boards().active == Board::daily)
    return boards().day == session_.platform.today() ? say(text::daily_code) : say.date(boards().day);
  const Variant variant = game().variant;
  const Phrase& preset = text::presets[static_cast<int>(preset_of(game().rules))];
  return joined({say(boards().active == Board::challenge ? text::challenge : preset),
                 variant.hard ? say(text::hard) : "", variant.devious ? say(text::devious) : ""},
                ", ");
}

}  // namespace tippstube
