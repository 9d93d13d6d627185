// Magic Seven's moves and words. The drawing is in magic_seven_view.cpp and controls.cpp.
#include "web/screens/magic_seven/magic_seven_screen.h"

#include "core/magic_seven/input.h"
#include "core/typed_text.h"
#include "web/screens/magic_seven/place.h"
#include "web/screens/magic_seven/wording.h"
#include "web/shell/dice.h"
#include "web/shell/motion.h"
#include "web/text/address_faults.h"

namespace tippstube {

using namespace magic_seven;

constinit const Place magic_seven_place{"magic-seven", text::magic_seven, open_screen<MagicSevenScreen>};

MagicSevenScreen::MagicSevenScreen(Services& services)
    : services_(services),
      voice_(services.voice),
      saved_(services.store, magic_seven_place.id, magic_seven_place.title, {}, [this] { follow_save(); }),
      lab_(services, saved_->table) {
  follow_save();
}

void MagicSevenScreen::follow_save() {
  if (std::exchange(saved_stake_, saved_->stake) != saved_->stake) stake_ = std::to_string(saved_->stake);
  if (table().balance == 0) is_all_in_ = false;
  if (last_touched_ && stake_on(table().bets, *last_touched_) == 0) last_touched_.reset();
  lab_.calculate();
}

bool MagicSevenScreen::is_turning() const { return services_.motion.elapsed(turning) && table().result; }

void MagicSevenScreen::make(const Move& move) {
  if (!move) return voice_.refuse(word_refusal(voice_.locale(), move.refusal(), table().balance));
  saved_.change([&](WheelSave& save) { save.table = *move; });
  voice_.announce(describe());
  voice_.play(Sound::chip);
}

void MagicSevenScreen::bet(const std::string& field_key) {
  const Move move = place(table(), field_key, stake_text());
  const auto stake = read_stake(stake_text());
  if (move && !std::exchange(is_all_in_, false) && *stake != saved_stake_) choose_stake(*stake);
  if (move) last_touched_ = read_field(field_key);
  make(move);
  if (move && stake == 0) voice_.notify(voice_.say(text::zero_stake));
}

void MagicSevenScreen::spin_or_start_afresh() {
  if (!is_broke(table())) return spin();
  // The stake that lost everything must not do so again at the first tap.
  if (saved_stake_ >= starting_balance || saved_stake_ == 0) choose_stake(WheelSave::usual_stake);
  make(start_afresh(table()));
}

void MagicSevenScreen::spin() {
  const int from = resting_number(table().statistics);
  before_spin_ = table();
  before_spin_.result.reset();
  saved_.change([&](WheelSave& save) {
    save.table = magic_seven::spin(save.table, services_.dice[magic_seven_place.id]);
  });
  voice_.announce(voice_.say(text::spinning));
  const Outcome outcome = table().result->outcome;
  std::vector<Animation::Cue> cues;
  for (const double seconds : tick_seconds(from, outcome))
    cues.push_back({seconds, [this] { voice_.play(Sound::tick); }});
  if (outcome.is_magic()) {
    const auto later =
        std::ranges::find_if(cues, [](const auto& cue) { return cue.seconds > first_stop_seconds(); });
    cues.insert(later, {first_stop_seconds(), [this] { voice_.play(Sound::magic); }});
  }
  services_.motion.play({turning, spin_seconds(outcome), [this] { pay_out(); }, true, cues});
}

void MagicSevenScreen::pay_out() {
  voice_.announce(describe());
  const std::optional<Round>& round = table().result;
  if (!round || round->bets.empty()) return;
  voice_.play(total_payout(round->bets, round->outcome) > 0 ? Sound::win : Sound::miss);
  services_.motion.play({paying, payout_seconds});
}

void MagicSevenScreen::type_stake(const std::string& text) {
  stake_ = excerpt(text, max_input_length);
  is_all_in_ = false;
  voice_.clear_alert();
}

void MagicSevenScreen::choose_stake(Euros stake) {
  type_stake(std::to_string(stake));
  saved_.change([&](WheelSave& save) { save.stake = stake; });
  voice_.announce(voice_.say(text::stake_is, {voice_.locale().euros(stake)}));
}

void MagicSevenScreen::go_all_in() {
  if (table().balance == 0) return voice_.refuse(voice_.say(text::nothing_to_stake));
  is_all_in_ = true;
  voice_.clear_alert();
  voice_.announce(voice_.say(text::stake_is, {voice_.locale().euros(table().balance)}));
}

bool MagicSevenScreen::confirm_stake(const std::string& text) {
  const auto euros = read_stake(text);
  const bool is_good = euros && *euros <= table().balance;
  is_good ? choose_stake(*euros) : make(euros ? BetRefusal::over_balance : BetRefusal::not_whole);
  return is_good;
}

bool MagicSevenScreen::key(const Key& key) {
  ui::Interaction& input = services_.input;
  if (input.focus() == stake_box_id) {
    if (key == "Escape") type_stake(std::to_string(saved_stake_));
    if (key == "Enter" && !is_all_in_) confirm_stake(stake_);
    if (key == "Enter" || key == "Escape") input.request_focus("");
    return key == "Enter" || key == "Escape";
  }
  if (key == "=") {
    input.request_focus(stake_box_id);
  } else if (key == "Enter") {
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
  return true;
}

std::string MagicSevenScreen::script_draws(const std::string& draws) {
  const Address address = read_address("?" + query_text({{"draws", draws}}) + "#magic-seven");
  if (!address.script) return bad_draw_of(address);
  services_.dice[magic_seven_place.id].script(*address.script);
  return {};
}

std::string MagicSevenScreen::describe() const {
  const Locale say = voice_.locale();
  const std::string position =
      shown().result ? word_round(say, *shown().result) : word_open_bets(say, shown().bets);
  return joined({position, is_broke(shown()) ? say(text::broke, {say.euros(starting_balance)}) : ""}, " ");
}

std::string MagicSevenScreen::standing_status() const {
  return voice_.say(text::balance_is, {voice_.locale().euros(shown().balance)});
}

std::string MagicSevenScreen::round() const {
  return std::to_string(table().statistics.spins()) + (is_turning() ? "…" : "");
}

}  // namespace tippstube
