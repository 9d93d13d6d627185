// Magic Seven's moves and words. The drawing is in magic_seven_view.cpp.
#include "web/screens/magic_seven/magic_seven_screen.h"

#include "core/magic_seven/input.h"
#include "web/screens/magic_seven/wheel.h"
#include "web/screens/magic_seven/wording.h"
#include "web/text/magic_seven.h"

namespace tippstube {

using namespace magic_seven;

void MagicSevenScreen::follow_profile() {
  const Euros stake = session_.profile().settings.stake;
  if (std::exchange(saved_stake_, stake) != stake) stake_ = std::to_string(stake);
}

void MagicSevenScreen::make(const Move& move) {
  if (!move) return session_.refuse(word_refusal(session_.locale(), move.refusal(), table().balance));
  session_.commit(*move);
  session_.announce(describe());
  session_.play(Sound::place);
}

void MagicSevenScreen::bet(const std::string& field_key) {
  const Move move = place(table(), field_key, stake_);
  const auto stake = read_stake(stake_);
  if (move && stake && *stake != saved_stake_) keep_stake(*stake);
  make(move);
  if (move && stake == 0) session_.notify(session_.say(text::zero_stake));
}

void MagicSevenScreen::spin_or_start_afresh() {
  if (!is_broke(table())) return spin();
  // A hasty second press must not wipe away the news that the money is gone.
  if (!session_.has_just_skipped()) make(start_afresh(table()));
}

void MagicSevenScreen::spin() {
  before_spin_ = table();
  before_spin_.result.reset();
  session_.commit(magic_seven::spin(table(), session_.chances.wheel));
  session_.announce(session_.say(text::spinning));
  session_.play(Sound::move);
  const Round round = *table().result;
  session_.animate(Motion::wheel, spin_seconds(round.outcome), [this, round] {
    session_.announce(describe());
    session_.play(total_payout(round.bets, round.outcome) > 0 ? Sound::win : Sound::miss);
  });
}

void MagicSevenScreen::type_stake(const std::string& text) {
  stake_ = excerpt(text, max_input_length);
  session_.clear_alert();
}

void MagicSevenScreen::keep_stake(Euros stake) {
  stake_ = std::to_string(stake);
  Settings settings = session_.profile().settings;
  settings.stake = saved_stake_ = stake;
  session_.commit(settings);
}

void MagicSevenScreen::choose_stake(Euros stake) {
  keep_stake(stake);
  session_.announce(session_.say(text::stake_is, {session_.locale().euros(stake)}));
}

bool MagicSevenScreen::confirm_stake(const std::string& text) {
  const auto euros = read_stake(text);
  if (!euros || *euros > table().balance) {
    make(euros ? BetRefusal::over_balance : BetRefusal::not_whole);
    return false;
  }
  choose_stake(*euros);
  return true;
}

bool MagicSevenScreen::key(const Key& key) {
  if (session_.input.focus() == stake_box_id) {
    if (key != "Enter" && key != "Escape") return false;
    if (key == "Escape") {
      type_stake(std::to_string(saved_stake_));
    } else {
      confirm_stake(stake_);
    }
    session_.input.request_focus("");
    return true;
  }
  if (key == "=") {
    session_.input.request_focus(stake_box_id);
    return true;
  }
  if (key == "Enter") {
    spin_or_start_afresh();
  } else if (key.is_letter('p')) {
    spin();
  } else if (key == "Backspace") {
    make(undo(table()));
  } else if (key.is_letter() || is_digit(key.character())) {
    bet(key.name);
  } else {
    return false;
  }
  session_.steer_focus_to_primary();
  return true;
}

void MagicSevenScreen::paste(const std::string& text) { confirm_stake(text); }

std::string MagicSevenScreen::describe() const {
  const Locale say = session_.locale();
  const std::string position =
      shown().result ? word_round(say, *shown().result) : word_open_bets(say, shown().bets);
  return joined({position, is_broke(shown()) ? say(text::broke, {say.euros(starting_balance)}) : ""}, " ");
}

std::string MagicSevenScreen::standing_status() const {
  return session_.say(text::balance_is, {session_.locale().euros(shown().balance)});
}

}  // namespace tippstube
