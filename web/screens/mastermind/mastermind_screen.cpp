#include "web/screens/mastermind/mastermind_screen.h"

#include "web/screens/mastermind/panels.h"
#include "web/text/address_faults.h"
#include "web/text/coach.h"
#include "web/text/common.h"
#include "web/text/mastermind.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

void MastermindScreen::follow_profile() {
  BoardMode& active = boards().active == Board::breaker ? static_cast<BoardMode&>(breaker_) : guessing_;
  if (mode_ != &active) std::exchange(mode_, &active)->put_away();
  if (mode_->follow_profile()) session_.announce(describe());
}

bool MastermindScreen::key(const Key& key) {
  if (!mode_->key(key)) return false;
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
  mode_->edit([&tidy](Draft& draft) { draft.set(*tidy); });
}

std::vector<Button> MastermindScreen::other_boards() {
  std::vector<Button> entries{{"challenge", session_.say(text::challenge_friend),
                               [this] { session_.open(challenge_panel(session_)); }}};
  if (boards().active != Board::breaker)
    entries.push_back(
        {"breaker", session_.say(text::breaker), [this] { show_board(session_, Board::breaker); }});
  if (boards().challenge && boards().active != Board::challenge) {
    entries.push_back({"last-challenge", session_.say(text::resume_challenge),
                       [this] { show_board(session_, Board::challenge); }});
  }
  return entries;
}

void MastermindScreen::draw_menu(Flow& flow) {
  const Locale& say = flow.ui.say;
  std::vector<Button> entries = mode_->menu_entries();
  entries.push_back({"rules", say(text::change_rules), [this] { session_.open(rules_panel(session_)); }});
  entries.push_back(mastermind_statistics_button(session_));
  flow.buttons(entries);
  flow.buttons(other_boards());
  flow.toggle("codes-left-setting", say(text::show_codes_left), session_.profile().settings.codes_left,
              [this] {
                Settings settings = session_.profile().settings;
                settings.codes_left = !settings.codes_left;
                session_.commit(settings);
                session_.announce(describe());
              });
}

Button MastermindScreen::header_button() {
  return {"daily", session_.say(text::daily),
          [this] { session_.open(daily_panel(session_, [this] { guessing_.end_second_try(); })); }};
}

Panel MastermindScreen::help() { return mastermind_help(session_); }

}  // namespace tippstube
