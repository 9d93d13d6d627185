// What all screens share: the profile and its saving, chance, messages, the running animation and the panels.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/profile/address.h"
#include "web/app/jobs.h"
#include "web/app/panel.h"
#include "web/app/save_keeper.h"
#include "web/app/sounds.h"

namespace tippstube {

// The serial number tells a repeated message from a standing one.
struct Message {
  std::string text{};
  int serial = 0;
};

enum class Motion { none, digits, pins, wheel, confetti };

struct Chances {
  Chance joker;
  Chance mastermind;
  Chance wheel;
  Generator tips;  // apart, so that a random tip uses up no draw
  Generator lab_seeds;
};

class Session {
 public:
  Session(Platform& host, const Environment& surroundings, const Address& address);

  Platform& platform;
  Environment environment;
  Chances chances;
  Jobs jobs;
  ui::Interaction input;

  const Profile& profile() const { return profile_; }
  Locale locale() const;
  std::string say(const Phrase& phrase, std::initializer_list<Locale::Argument> arguments = {}) const {
    return locale()(phrase, arguments);
  }
  std::string say(const Plural& plural, std::int64_t count) const { return locale()(plural, count); }
  void choose_language(Language language);

  // An accepted move: saved before anything shows it, and the alert is emptied.
  void commit(const Profile& profile);
  void commit(const Settings& settings);
  void commit(const joker::Game& game);
  void commit(const mastermind::Boards& boards);
  void commit(const magic_seven::Table& table);
  // Takes over what another tab has saved, and says whether there was something.
  bool catch_up();
  // Stored with the next move, since merely opening the page saves nothing.
  void remember_game(GameId game) { profile_.settings.game = game; }
  bool is_practice() const { return !keeper_; }
  bool fails_to_save() const { return keeper_ && !keeper_->is_saving(); }
  std::vector<std::string> set_aside_saves();

  void announce(std::string text);
  void notify(const std::string& text, const std::string& only_spoken = {});  // announced and shown
  void warn(std::string text);                                                // added to the alert
  void refuse(std::string text);                                              // replaces the alert
  void clear_alert();
  const Message& status() const { return status_; }
  const Message& alert() const { return alert_; }
  const std::string& notice() const { return notice_; }
  void play(Sound sound);

  // `on_end` runs when the time is up, when it is skipped, or at once with reduced motion.
  void animate(Motion motion, double seconds, ui::Action on_end = {});
  std::optional<double> elapsed(Motion motion) const;
  bool is_animating() const { return motion_ != Motion::none; }
  void advance_animation();
  void skip_animation();
  // Whether the input being handled has just uncovered a result, which it should then not clear away.
  bool has_just_skipped() const { return has_just_skipped_; }

  // Where the input being handled tapped; nothing for a key.
  void note_tap(std::optional<ui::Point> position);
  // For buttons that change their meaning under the finger.
  bool is_double_tap() const { return is_double_tap_; }

  void open(Panel panel);
  void close_panel();
  void close_panels();
  const std::vector<std::shared_ptr<OpenPanel>>& panels() const { return panels_; }
  std::shared_ptr<OpenPanel> top_panel() const { return panels_.empty() ? nullptr : panels_.back(); }
  // Typing into a game moves the focus, if there is one, to the button that Enter should press.
  void steer_focus_to_primary();

 private:
  void end_animation();

  Profile profile_;
  std::optional<SaveKeeper> keeper_;
  std::optional<Language> address_language_;

  Message status_;
  Message alert_;
  bool is_refusing_ = false;
  std::string notice_;

  Motion motion_ = Motion::none;
  double motion_start_ = 0;
  double motion_seconds_ = 0;
  double now_ = 0;
  ui::Action on_motion_end_;
  bool has_just_skipped_ = false;

  std::optional<ui::Point> last_tap_;
  double last_tap_time_ = 0;
  bool is_double_tap_ = false;

  std::vector<std::shared_ptr<OpenPanel>> panels_;
};

}  // namespace tippstube
