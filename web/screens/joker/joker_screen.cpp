// Joker's moves and words. The drawing is in joker_view.cpp.
#include "web/screens/joker/joker_screen.h"

#include "web/screens/joker/wording.h"
#include "web/text/joker.h"
#include "web/widgets/motion.h"

namespace tippstube {

void JokerScreen::set_entry(std::u32string entry) {
  if (game().shows_result) {
    session_.commit(clear_board(game()));
  } else {
    session_.clear_alert();
  }
  entry_ = std::move(entry);
  if (entry_.size() <= max_input_length) return;
  // One character past the limit stays, so that what is left can't be played as if it were all.
  entry_.resize(max_input_length + 1);
  session_.refuse(word_refusal(session_.locale(), game().rules, joker::TipRefusal::too_long));
}

void JokerScreen::type(char32_t character) {
  set_entry((game().shows_result ? U"" : entry_) + character);
  session_.play(Sound::place);
}

void JokerScreen::erase() {
  set_entry(game().shows_result || entry_.empty() ? U"" : entry_.substr(0, entry_.size() - 1));
}

void JokerScreen::play(const std::string& tip) {
  const auto played = joker::play(game(), tip, session_.chances.joker);
  if (!played) return session_.refuse(word_refusal(session_.locale(), game().rules, played.refusal()));
  entry_.clear();
  session_.commit(*played);
  session_.animate(Motion::digits, seconds_per_digit * game().rules.digits, [this] { show_result(); });
}

void JokerScreen::show_result() {
  session_.announce(describe());
  const joker::Ticket& ticket = *game().last;
  if (!ticket.is_full_match()) return session_.play(ticket.prize() > 0 ? Sound::win : Sound::miss);
  session_.play(Sound::fanfare);
  session_.animate(Motion::confetti, ui::confetti_seconds);
}

void JokerScreen::go_on() {
  if (!session_.has_just_skipped()) set_entry({});
}

void JokerScreen::set_rules(joker::Rules rules) {
  session_.platform.drop_parameter("mode");
  session_.platform.drop_parameter("digits");
  session_.commit(change_rules(game(), rules));
  session_.announce(describe());
}

bool JokerScreen::key(const Key& key) {
  const bool is_plain = key.types() || key == "Enter" || key == "Backspace" || key == "Escape";
  if (!is_plain) return false;
  if (game().shows_result && !is_digit(key.character())) {
    go_on();
  } else if (key == "Enter") {
    play(encode_utf8(entry_));
  } else if (key == "Backspace") {
    erase();
  } else if (key == "Escape") {
    set_entry({});
  } else if (key != " " || !entry_.empty()) {
    type(key.character());
  }
  session_.steer_focus_to_primary();
  return true;
}

void JokerScreen::paste(const std::string& text) {
  const auto tidy = tidy_input(text);
  set_entry(tidy.value_or(decode_utf8(excerpt(text, max_input_length))));
  const auto tip = read_tip(game().rules, text);
  if (!tip) return session_.refuse(word_refusal(session_.locale(), game().rules, tip.refusal()));
  entry_ = decode_utf8(padded(game().rules, *tip));
  session_.announce(session_.say(text::tip_is, {encode_utf8(entry_)}));
}

std::string JokerScreen::describe() const {
  if (!game().shows_result || session_.elapsed(Motion::digits))
    return session_.say(text::enter_tip, {game().rules.digits});
  return word_result(session_.locale(), *game().last);
}

std::string JokerScreen::subtitle() const {
  return session_.say(text::joker_modes[static_cast<int>(game().rules.mode)]);
}

}  // namespace tippstube
