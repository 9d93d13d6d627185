#include "web/app/session.h"

#include "web/text/saving.h"

namespace tippstube {
namespace {

Chances make_chances(Platform& platform, const Address& address) {
  const auto stream = [&](std::string_view name) {
    return address.seed ? Generator::for_stream(*address.seed, name) : Generator(platform.entropy());
  };
  const auto chance = [&](GameId game) {
    const bool is_scripted = address.script && game == address.game.value_or(GameId::joker);
    return Chance(stream(game_names[static_cast<int>(game)]), is_scripted ? *address.script : Script{});
  };
  return {chance(GameId::joker), chance(GameId::mastermind), chance(GameId::magic_seven), stream("tips"),
          stream("lab-seeds")};
}

std::string word_trouble(const Locale& say, const SaveKeeper::News& news) {
  using Trouble = SaveKeeper::Trouble;
  const std::string going_on = news.profile ? say(text::using_last_good_copy) : "";
  if (news.trouble == Trouble::overtaken) return say(text::save_overtaken);
  if (news.trouble == Trouble::missing) return joined({say(text::save_is_missing), going_on}, " ");
  return joined({say(news.trouble == Trouble::newer ? text::save_is_newer : text::save_is_damaged),
                 say(news.was_set_aside ? text::save_set_aside : text::save_left_alone), going_on},
                " ");
}

}  // namespace

Session::Session(Platform& host, const Environment& surroundings, const Address& address)
    : platform(host),
      environment(surroundings),
      chances(make_chances(host, address)),
      jobs(host),
      profile_(new_profile(address.rules.value_or(mastermind::standard_rules), chances.mastermind)),
      address_language_(address.language) {
  if (address.is_practice()) return;
  keeper_.emplace(host);
  catch_up();
  if (fails_to_save()) warn(say(text::not_saving));
}

Locale Session::locale() const {
  return Locale(address_language_.value_or(profile_.settings.language.value_or(environment.language)));
}

void Session::choose_language(Language language) {
  address_language_.reset();
  platform.drop_parameter("lang");
  Settings settings = profile_.settings;
  settings.language = language;
  commit(settings);
}

void Session::commit(const Profile& profile) {
  profile_ = profile;
  clear_alert();
  if (!keeper_) return;
  const bool was_saving = keeper_->is_saving();
  keeper_->store(profile_);
  if (was_saving && fails_to_save()) warn(say(text::not_saving));
}

void Session::commit(const Settings& settings) {
  profile_.settings = settings;
  commit(profile_);
}

void Session::commit(const joker::Game& game) {
  profile_.joker = game;
  commit(profile_);
}

void Session::commit(const mastermind::Boards& boards) {
  profile_.mastermind = boards;
  commit(profile_);
}

void Session::commit(const magic_seven::Table& table) {
  profile_.magic_seven = table;
  commit(profile_);
}

bool Session::catch_up() {
  if (!keeper_) return false;
  const SaveKeeper::News news = keeper_->look();
  if (news.profile) {
    skip_animation();
    profile_ = *news.profile;
  }
  if (news.trouble == SaveKeeper::Trouble::none) return news.profile.has_value();
  warn(word_trouble(locale(), news));
  return true;
}

std::vector<std::string> Session::set_aside_saves() {
  return keeper_ ? keeper_->set_aside() : std::vector<std::string>{};
}

void Session::announce(std::string text) { status_ = {std::move(text), status_.serial + 1}; }

void Session::notify(const std::string& text, const std::string& only_spoken) {
  notice_ = text;
  announce(joined({text, only_spoken}, " "));
}

void Session::warn(std::string text) {
  alert_ = {joined({alert_.text, std::move(text)}, " "), alert_.serial + 1};
  is_refusing_ = false;
}

void Session::refuse(std::string text) {
  clear_alert();
  warn(std::move(text));
  is_refusing_ = true;
  play(Sound::refusal);
}

void Session::clear_alert() {
  alert_.text.clear();
  notice_.clear();
}

void Session::play(Sound sound) {
  if (profile_.settings.sound) platform.play(notes_of(sound));
}

void Session::animate(Motion motion, double seconds, ui::Action on_end) {
  while (is_animating()) end_animation();
  motion_ = motion;
  now_ = motion_start_ = platform.seconds();
  motion_seconds_ = seconds;
  on_motion_end_ = std::move(on_end);
  if (environment.reduced_motion) end_animation();
}

std::optional<double> Session::elapsed(Motion motion) const {
  return motion == motion_ ? std::optional(now_ - motion_start_) : std::nullopt;
}

void Session::advance_animation() {
  now_ = platform.seconds();
  if (is_animating() && now_ - motion_start_ >= motion_seconds_) end_animation();
}

void Session::skip_animation() {
  advance_animation();
  has_just_skipped_ = is_animating() && motion_ != Motion::confetti;
  while (is_animating()) end_animation();
}

void Session::end_animation() {
  motion_ = Motion::none;
  if (const ui::Action on_end = std::exchange(on_motion_end_, {})) on_end();
}

void Session::note_tap(std::optional<ui::Point> position) {
  constexpr double longest_gap_seconds = 0.55;
  constexpr float widest_gap = 24;
  const double now = platform.seconds();
  is_double_tap_ = position && last_tap_ && now - last_tap_time_ < longest_gap_seconds &&
                   ui::Rect::around(*last_tap_, widest_gap, widest_gap).contains(*position);
  last_tap_ = position;
  last_tap_time_ = now;
}

void Session::open(Panel panel) {
  // A refusal would seem to be about the panel. A warning holds everywhere.
  if (is_refusing_ || alert_.text.empty()) clear_alert();
  const std::string id = "panel-" + std::to_string(panels_.size());
  const std::string opener = input.focus();
  input.scroll_to(id + "-body", 0);
  input.request_focus(panel.first_focus.empty() ? "panel-close" : panel.first_focus);
  panels_.push_back(std::make_shared<OpenPanel>(OpenPanel{std::move(panel), id, opener}));
}

void Session::close_panel() {
  if (panels_.empty()) return;
  input.request_focus(panels_.back()->opener);
  panels_.pop_back();
}

void Session::close_panels() {
  while (!panels_.empty()) close_panel();
}

void Session::steer_focus_to_primary() {
  if (!input.focus().empty()) input.request_focus(ui::primary_id);
}

}  // namespace tippstube
