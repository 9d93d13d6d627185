#include "web/app/save_keeper.h"

#include <utility>

namespace tippstube {
namespace {

constexpr const char* save_name = "save";
constexpr int set_aside_slots = 20;

// One for each format version, so that a newer release leaves this one's copy alone.
std::string backup_name() { return "backup-v" + std::to_string(save_version); }
std::string slot_name(int slot) { return "set-aside-" + std::to_string(slot); }

}  // namespace

SaveKeeper::News SaveKeeper::look() {
  const Stored stored = platform_.read(save_name);
  if (!stored.available) {
    obstacle_ = Obstacle::no_storage;
    saving_ = false;
    known_.reset();
    return {};
  }
  const bool is_first_look = !std::exchange(has_looked_, true);
  if (stored.text && stored.text == known_) return {};
  known_ = stored.text;
  const Obstacle before = std::exchange(obstacle_, Obstacle::none);
  if (!stored.text) return is_first_look ? recover_from(Trouble::missing) : News{};
  const auto profile = read_save(*stored.text);
  if (profile) return {*profile};
  if (profile.refusal().cause != SaveRefusal::Cause::newer_version) return recover_from(Trouble::damaged);
  if (is_first_look) return recover_from(Trouble::newer);

  // Setting this save aside would take it from under the tab that is playing with it.
  obstacle_ = Obstacle::newer_version;
  saving_ = false;
  return {.trouble = before == obstacle_ ? Trouble::none : Trouble::overtaken};
}

SaveKeeper::News SaveKeeper::recover_from(Trouble trouble) {
  News news{last_good_copy(), trouble};
  if (trouble != Trouble::missing) {
    news.was_set_aside = saving_ = move_aside(save_name);
    if (!news.was_set_aside) obstacle_ = Obstacle::unusable_save;
  } else if (!news.profile) {
    return {};  // a new player
  }
  if (news.profile && saving_) store(*news.profile);
  return news;
}

void SaveKeeper::store(const Profile& profile) {
  if (obstacle_ == Obstacle::unusable_save && move_aside(save_name)) obstacle_ = Obstacle::none;
  const std::string text = write_save(profile);
  saving_ = obstacle_ == Obstacle::none && platform_.write(save_name, text);
  if (!saving_) return;
  known_ = text;
  platform_.write(backup_name(), text);
}

std::optional<Profile> SaveKeeper::last_good_copy() {
  const Stored backup = platform_.read(backup_name());
  if (!backup.text) return std::nullopt;
  if (const auto profile = read_save(*backup.text)) return *profile;
  move_aside(backup_name());
  return std::nullopt;
}

bool SaveKeeper::move_aside(const std::string& name) {
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    const Stored taken = platform_.read(slot_name(slot));
    if (taken.available && !taken.text) return platform_.rename(name, slot_name(slot));
  }
  return false;
}

std::vector<std::string> SaveKeeper::set_aside() {
  std::vector<std::string> names;
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    if (platform_.read(slot_name(slot)).text) names.push_back(slot_name(slot));
  }
  return names;
}

}  // namespace tippstube
