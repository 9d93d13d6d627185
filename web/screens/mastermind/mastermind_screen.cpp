#include "web/screens/mastermind/mastermind_screen.h"

#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/motion.h"

namespace tippstube {
namespace {

using namespace mastermind;
using Cause = GuessRefusal::Cause;

constexpr double hint_budget_seconds = 1.4;

}  // namespace

bool MastermindScreen::is_over() const {
  return is_breaker() ? boards().breaker.is_solved() && !corrected_row_ : game().is_over();
}

Position MastermindScreen::position() const {
  if (is_breaker()) return {boards().breaker.shape, false, boards().breaker.turns};
  return {game().rules.shape, game().variant.hard, game().turns, game().rules.rows};
}

void MastermindScreen::follow_profile() {
  const Game& saved = boards().active_game();
  const bool secret_drifts = is_breaker() || (saved.variant.devious && !saved.turns.empty());
  const Identity identity{boards().active, boards().day,
                          is_breaker() ? Rules{boards().breaker.shape} : saved.rules,
                          secret_drifts ? identity_.first_secret : saved.secret};
  const std::size_t turns = is_breaker() ? boards().breaker.turns.size() : saved.turns.size();
  const bool is_another_game =
      identity != identity_ || turns < saved_turns_ || (second_try_ && !saved.is_over());
  const bool is_first_look = draft_.size() == 0;
  identity_ = identity;
  saved_turns_ = turns;
  if (is_another_game) {
    second_try_.reset();
    reset_input();
    if (!is_first_look) session_.announce(describe());
  }
  look_at_position();
}

// A hint that is still being worked out would be announced in the other game.
void MastermindScreen::leave() {
  if (!hint_.is_running()) return;
  hint_.reset();
  known_ = {};
}

void MastermindScreen::reset_input() {
  draft_ = Draft(position().shape.pegs);
  is_crossing_out_ = false;
  draft_pins_ = {};
  corrected_row_.reset();
  known_ = {};
  look_at_position();
}

void MastermindScreen::look_at_position() {
  const Position now = position();
  if (now.shape == known_.shape && now.hard == known_.hard && now.turns == known_.turns) return;
  const bool goes_on = now.shape == known_.shape && now.turns.size() > known_.turns.size() &&
                       std::equal(known_.turns.begin(), known_.turns.end(), now.turns.begin());
  if (!goes_on) codes_by_row_.clear();
  known_ = now;
  while (codes_by_row_.size() <= now.turns.size()) {
    codes_by_row_.push_back(count_candidates(now.shape, std::span(now.turns).first(codes_by_row_.size())));
  }
  codes_left_ = codes_by_row_.back();
  conflicts_ = codes_left_ == 0 ? conflicting_rows(now.shape, now.turns) : std::vector<int>{};
  hint_.reset();
  advice_.reset();
  review_.forget();
  checks_after_hint_ = false;
  board_follows_ = true;
  if (is_breaker() && !is_over() && conflicts_.empty()) ask_for_hint();
}

void MastermindScreen::store(const Game& game) {
  if (second_try_) {
    second_try_ = game;
    session_.clear_alert();
  } else {
    session_.commit(with_active_game(boards(), game));
  }
  follow_profile();
}

void MastermindScreen::refuse(const GuessRefusal& refusal) {
  session_.refuse(word_refusal(session_.locale(), known_.shape, refusal));
}

void MastermindScreen::edit(const std::function<void(Draft&)>& change) {
  if (is_over()) return refuse({Cause::game_over});
  cancel_hint();  // it would write over what the player is doing
  change(draft_);
  board_follows_ = true;
  session_.clear_alert();
  // What can't become a guess by adding to it is pointed out at once.
  const auto code = read_code(known_.shape, draft_.text());
  if (!code && (code.refusal().cause == Cause::too_long || code.refusal().cause == Cause::not_a_colour))
    refuse(code.refusal());
}

void MastermindScreen::choose_colour(char32_t character) {
  const auto colour = read_colour(known_.shape, character);
  if (is_crossing_out_ && colour && !is_over()) {
    Game noted = game();
    noted.crossed_out ^= 1U << *colour;
    store(noted);
    const std::string name = session_.say(text::colour, {encode_utf8(character)});
    return session_.announce(joined(
        {name, (noted.crossed_out >> *colour & 1U) != 0 ? session_.say(text::crossed_out) : ""}, ", "));
  }
  edit([character](Draft& draft) { draft.type(character); });
  session_.play(Sound::place);
}

void MastermindScreen::copy_row(int row) {
  if (row < 0 || row >= std::ssize(known_.turns)) return;
  edit([guess = known_.turns[row].guess](Draft& draft) { draft.suggest(guess); });
}

void MastermindScreen::hold() {
  const auto hole = draft_.peg_in_hand();
  if (!hole && !is_over()) return session_.refuse(session_.say(text::nothing_to_hold));
  edit([hole](Draft& draft) { draft.toggle_hold(*hole); });
}

void MastermindScreen::toggle_crossing_out() {
  is_crossing_out_ = !is_crossing_out_ && !is_breaker();
  session_.clear_alert();
  if (is_crossing_out_) session_.announce(session_.say(text::cross_out_explained));
}

void MastermindScreen::check() {
  if (is_breaker()) return confirm_answer();
  // Enter may come before the hint that it is meant for; but a whole row in view is what gets played.
  checks_after_hint_ = hint_.is_running() && !read_code(known_.shape, draft_.text());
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

void MastermindScreen::ask_for_hint() {
  if (is_over()) return refuse({Cause::game_over});
  if (!conflicts_.empty()) return session_.refuse(word_conflict(session_.locale(), conflicts_));
  if (hint_.reply()) return take_hint();
  if (!hint_.is_running()) hint_.start({known_, hint_budget_seconds}, [this] { take_hint(); });
}

void MastermindScreen::cancel_hint() {
  hint_.cancel();
  checks_after_hint_ = false;
}

void MastermindScreen::take_hint() {
  const bool checks = std::exchange(checks_after_hint_, false);
  if (!hint_.reply()) return session_.refuse(session_.say(text::job_failed));
  const Hint hint = *hint_.reply();
  const Position asked = known_;
  follow_profile();
  if (is_over() || known_.shape != asked.shape || known_.turns != asked.turns) return;
  if (!is_breaker()) {
    Game helped = game();
    helped.hinted = true;
    store(helped);
  }
  advice_.emplace(known_, hint);
  draft_.suggest(hint.best.guess);
  board_follows_ = true;
  session_.announce(joined({is_breaker() ? describe() : "", word_advice(session_.locale(), *advice_)}, " "));
  if (checks) check();
}

void MastermindScreen::ask_to_give_up() {
  session_.open(confirm_panel(session_, text::give_up_question, text::give_up_explained, text::give_up,
                              [this, asked_about = identity_] {
                                session_.close_panels();
                                if (identity_ != asked_about)
                                  return;  // another tab has changed the game meanwhile
                                const Move move = give_up(game());
                                if (!move) return refuse(move.refusal());
                                cancel_hint();
                                store(*move);
                                session_.announce(describe());
                              }));
}

MastermindScreen::NextStep MastermindScreen::next_step() const {
  if (second_try_) return NextStep::end_second_try;
  if (boards().active == Board::free) return NextStep::new_game;
  const Day today = session_.platform.today();
  const DailyAttempt* todays = boards().daily.find(today);
  const bool today_is_open = todays == nullptr || !todays->game.is_over();
  return boards().active == Board::daily && boards().day != today && today_is_open ? NextStep::todays_code
                                                                                   : NextStep::own_game;
}

void MastermindScreen::go_on() {
  switch (next_step()) {
    case NextStep::end_second_try:
      session_.close_panels();
      session_.clear_alert();
      second_try_.reset();
      reset_input();
      return session_.announce(describe());
    case NextStep::new_game:
      start_anew(session_, game().rules, game().variant);
      if (!game().is_under_way()) identity_ = {};  // by chance it may hide the same code again
      return;
    case NextStep::todays_code:
      return show_daily(session_, session_.platform.today());
    case NextStep::own_game:
      return show_board(session_, Board::free);
  }
}

void MastermindScreen::try_again(int row) {
  session_.close_panels();
  session_.clear_alert();
  second_try_ = rewind(game(), row);
  reset_input();
  session_.announce(session_.say(text::second_try) + ". " + describe());
}

std::string MastermindScreen::describe() const {
  const Locale say = session_.locale();
  const std::vector<Turn>& turns = known_.turns;
  const std::string last = turns.empty() ? word_shape(say, known_.shape)
                                         : word_row(say, static_cast<int>(turns.size()) - 1, turns.back());
  if (is_over())
    return last + " " +
           (is_breaker() ? say(text::solved_in, {turns.size()}) + "." : word_ending(say, game()));
  return shows_codes_left() ? last + " " + say(text::codes_left, codes_left_) + "." : last;
}

std::string MastermindScreen::text_to_copy() const {
  if (is_breaker() || !is_over()) return describe();
  if (boards().active == Board::daily && !second_try_) {
    return share_grid("Tippstube " + iso_date(boards().day), game()) + "\n" + session_.platform.link_base() +
           "?daily=" + iso_date(boards().day) + "#mastermind";
  }
  return share_grid("Tippstube · " + subtitle(), game()) + "\n" + session_.say(text::same_code_invitation) +
         " " + challenge_link(session_, challenge_of(game()));
}

std::string MastermindScreen::subtitle() const {
  const Locale say = session_.locale();
  if (second_try_) return say(text::second_try);
  if (is_breaker()) return say(text::breaker);
  if (boards().active == Board::daily)
    return boards().day == session_.platform.today() ? say(text::daily_code) : say.date(boards().day);
  const Variant variant = game().variant;
  const Phrase& preset = text::presets[static_cast<int>(preset_of(game().rules))];
  return joined({say(boards().active == Board::challenge ? text::challenge : preset),
                 variant.hard ? say(text::hard) : "", variant.devious ? say(text::devious) : ""},
                ", ");
}

}  // namespace tippstube
