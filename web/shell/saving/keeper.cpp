#include "web/shell/saving/keeper.h"

#include <utility>

namespace tippstube {

bool Keeper::look(std::vector<Trouble>& troubles) {
  const Stored stored = shelf_->read(Shelf::name_of(section_->id));
  if (!stored.available) {
    obstacle_ = Obstacle::blocked;
    return false;
  }
  const bool is_first_look = !std::exchange(has_looked_, true);
  if (!is_first_look && stored.text == known_) return false;
  known_ = stored.text;
  to_set_aside_.clear();
  const Obstacle before = std::exchange(obstacle_, Obstacle::none);
  // Later on, a save that is cleared comes back with the next move.
  if (!stored.text) return is_first_look && recover(Trouble::Kind::missing, troubles);
  const auto tidy = section_->tidied(*stored.text);
  if (!tidy && tidy.refusal().cause != SaveRefusal::Cause::newer_version) {
    to_set_aside_.push_back(*stored.text);
    return recover(Trouble::Kind::damaged, troubles);
  }
  section_->load(tidy ? *tidy : *stored.text);
  if (!tidy) obstacle_ = Obstacle::newer_version;
  if (!tidy && before != obstacle_) troubles.push_back({Trouble::Kind::newer, section_});
  return true;
}

bool Keeper::recover(Trouble::Kind kind, std::vector<Trouble>& troubles) {
  const std::optional<std::string> backup = shelf_->read(Shelf::backup_of(section_->id)).text;
  if (!backup && kind == Trouble::Kind::missing) return false;  // a new player
  const auto good = section_->tidied(backup.value_or(""));
  if (good) {
    section_->load(*good);
  } else if (backup) {
    to_set_aside_.push_back(*backup);
  }
  const bool has_unusable = !to_set_aside_.empty();
  store();
  troubles.push_back({kind, section_, static_cast<bool>(good), has_unusable && to_set_aside_.empty()});
  return true;
}

void Keeper::store() {
  for (; !to_set_aside_.empty(); to_set_aside_.erase(to_set_aside_.begin())) {
    obstacle_ = shelf_->set_aside(to_set_aside_.front());
    if (obstacle_ != Obstacle::none) return;
  }
  const std::string name = Shelf::name_of(section_->id);
  const std::string text = section_->text();
  obstacle_ = section_->tidied(text) ? shelf_->write(name, text) : Obstacle::unreadable;
  if (obstacle_ != Obstacle::none) return;
  known_ = text;
  if (shelf_->read(name).text == text) shelf_->write(Shelf::backup_of(section_->id), text);
}

}  // namespace tippstube
