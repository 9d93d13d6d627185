#include "web/app/app.h"

#include "web/app/chrome.h"
#include "web/screens/joker/joker_screen.h"
#include "web/screens/lab/lab.h"
#include "web/screens/magic_seven/magic_seven_screen.h"
#include "web/screens/mastermind/mastermind_screen.h"
#include "web/screens/mastermind/panels.h"
#include "web/screens/panels/data_panel.h"
#include "web/screens/panels/menu_panel.h"
#include "web/text/address_faults.h"
#include "web/text/common.h"
#include "web/text/saving.h"

namespace tippstube {
namespace {

constexpr int most_layout_passes = 4;

}  // namespace

App::App(Platform& platform, const Environment& environment, const Address& address)
    : session_(platform, environment, address),
      screens_{std::make_unique<JokerScreen>(session_), std::make_unique<MastermindScreen>(session_),
               std::make_unique<MagicSevenScreen>(session_)},
      game_(address.game.value_or(session_.profile().settings.game)),
      opened_with_(address),
      layout_(lay_out(environment)),
      spoken_language_(session_.locale().language()) {
  session_.remember_game(game_);
  follow_address(address);
  platform.show_game(game_, false);
  announce_position();
}

void App::follow_address(const Address& address) {
  // Following the address saves, which empties the alert; what went wrong on loading must still be told.
  const std::string warning = session_.alert().text;
  const joker::Game& joker = session_.profile().joker;
  if (address.applied_to(joker.rules) != joker.rules)
    session_.commit(change_rules(joker, address.applied_to(joker.rules)));
  if (address.challenge) {
    accept_challenge(session_, *address.challenge);
  } else if (address.daily) {
    accept_daily(session_, *address.daily);
  } else if (address.rules) {
    adopt_rules(session_, *address.rules);
  }
  if (!warning.empty()) {
    session_.clear_alert();
    session_.warn(warning);
  }
  for (const AddressFault& fault : address.faults) session_.warn(word_fault(session_.locale(), fault));
  open_lab_link(session_, address);
}

void App::show_game(GameId game) {
  if (game == game_) return;
  session_.platform.show_game(game, true);
  switch_game(game);
}

void App::navigated(const Address& address) {
  prepare_for_input();
  if (address.game && *address.game != game_) switch_game(*address.game);
  if (!address.game) session_.platform.show_game(game_, false);
  if (!address.faults.empty()) session_.refuse(word_fault(session_.locale(), address.faults.front()));
}

void App::switch_game(GameId game) {
  session_.close_panels();
  screen().leave();
  game_ = game;
  Settings settings = session_.profile().settings;
  settings.game = game;
  session_.commit(settings);
  keep_address_a_practice_run();
  announce_position();
}

// Scripted draws belong to one game. Beside another, a reload would refuse them and open the real save.
void App::keep_address_a_practice_run() {
  if (!opened_with_.script) return;
  const bool is_scripted = game_ == opened_with_.game.value_or(GameId::joker);
  session_.platform.set_parameter("draws",
                                  is_scripted ? find_value(opened_with_.query, "draws").value_or("") : "");
  session_.platform.set_parameter("seed", opened_with_.seed.value_or(is_scripted ? "" : "practice"));
}

void App::announce_position() {
  screen().follow_profile();
  session_.announce(session_.say(text::game_titles[static_cast<int>(game_)]) + ". " + screen().describe());
}

void App::set_environment(const Environment& environment) {
  session_.environment = environment;
  layout_ = lay_out(environment);
  is_stale_ = true;
}

void App::storage_changed() {
  const std::string variant = screen().subtitle();
  const Language language = session_.locale().language();
  if (!session_.catch_up()) return;
  announce_position();
  // The next move would go to a board that the player hasn't chosen here.
  if (screen().subtitle() != variant && session_.locale().language() == language)
    session_.notify(session_.say(text::switched_elsewhere, {screen().subtitle()}), session_.status().text);
  is_stale_ = true;
}

void App::file_received(const std::string& bytes) {
  prepare_for_input();
  offer_import(session_, bytes);
}

void App::open(Panel panel) {
  session_.open(std::move(panel));
  is_stale_ = true;
}

void App::delivered(Delivery delivery, const std::string& detail) {
  report_delivery(session_, delivery, detail);
  is_stale_ = true;
}

void App::job_progressed(int ticket, double share) {
  session_.jobs.progressed(ticket, share);
  is_stale_ = true;
}

void App::job_finished(int ticket, const std::optional<std::string>& reply) {
  storage_changed();  // a hint is saved as taken, and must not write over another tab's move
  screen().follow_profile();
  session_.jobs.finished(ticket, reply);
  is_stale_ = true;
}

const ui::Palette& App::palette() const {
  const Theme theme = session_.profile().settings.theme;
  return theme == Theme::dark || (theme == Theme::system && session_.environment.dark) ? ui::dark_palette
                                                                                       : ui::light_palette;
}

std::string App::title() const {
  return session_.say(text::game_titles[static_cast<int>(game_)]) + " · Tippstube";
}

void App::build_frame(const std::function<void()>& overlay) {
  session_.advance_animation();
  if (const Language language = session_.locale().language();
      std::exchange(spoken_language_, language) != language)
    announce_position();
  screen().follow_profile();
  for (int pass = 1; build_pass(overlay) && pass < most_layout_passes; ++pass) {
  }
  settle_status();
  echo_.settle(scene_, session_);
  is_stale_ = false;
  ++frames_built_;
}

// Says whether another pass is needed.
bool App::build_pass(const std::function<void()>& overlay) {
  const Environment& environment = session_.environment;
  painter_.begin_frame(environment.pixels_across, environment.pixels_down,
                       environment.pixels_across / layout_.window.width);
  scene_.clear();
  const Locale locale = session_.locale();
  ui::Ui ui{painter_, scene_, session_.input, palette(), locale};
  draw_game(ui, {session_, screen(), game_, layout_, [this](GameId game) { show_game(game); },
                 [this] { session_.open(menu_panel(session_, screen())); }});
  draw_dialogs(ui, session_, layout_);
  settle_focus();
  draw_focus_ring(ui);
  if (overlay) overlay();
  painter_.end_frame();
  return ui.needs_another_pass || session_.input.reveal_focus(scene_);
}

// When the focused control is gone, the focus goes to the next best one rather than to nowhere.
void App::settle_focus() {
  ui::Interaction& input = session_.input;
  const bool in_dialog = session_.top_panel() != nullptr;
  if ((input.focus().empty() && !in_dialog) || scene_.find(input.focus()) != nullptr) return;
  input.request_focus(in_dialog ? "panel-close" : ui::primary_id);
}

void App::settle_status() {
  const Message& latest = session_.status();
  if (latest.serial != status_.serial)
    status_ = {joined({latest.text, screen().standing_status()}, " "), latest.serial};
}

}  // namespace tippstube
