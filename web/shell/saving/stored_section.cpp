#include "web/shell/saving/stored_section.h"

#include <utility>

namespace tippstube {

bool StoredSection::look(std::vector<Trouble>& troubles) {
  const Stored found = storage_->read(SaveStorage::name_of(section_->id));
  if (!found.available) {
    obstacle_ = Obstacle::blocked;
    return false;
  }
  const bool is_first_look = !std::exchange(has_looked_, true);
  if (!is_first_look && found.text == known_) return false;
  known_ = found.text;
  to_set_aside_.clear();
  const Obstacle before = std::exchange(obstacle_, Obstacle::none);
  // Later on, a save that is cleared comes back with the next move.
  if (!found.text) return is_first_look && recover(Trouble::Kind::missing, troubles);
  const auto tidy = section_->tidied(*found.text);
  if (!tidy && tidy.refusal().cause != SaveRefusal::Cause::newer_version) {
    to_set_aside_.push_back(*found.text);
    return recover(Trouble::Kind::damaged, troubles);
  }
  section_->load(tidy ? *tidy : *found.text);
  if (!tidy) obstacle_ = Obstacle::newer_version;
  if (!tidy && before != obstacle_) troubles.push_back({Trouble::Kind::newer, section_});
  return true;
}

bool StoredSection::recover(Trouble::Kind kind, std::vector<Trouble>& troubles) {
  const std::optional<std::string> backup = storage_->read(SaveStorage::backup_of(section_->id)).text;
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

void StoredSection::store() {
  for (; !to_set_aside_.empty(); to_set_aside_.erase(to_set_aside_.begin())) {
    obstacle_ = storage_->set_aside(to_set_aside_.front());
    if (obstacle_ != Obstacle::none) return;
  }
  const std::string name = SaveStorage::name_of(section_->id);
  const std::string text = section_->text();
  obstacle_ = section_->tidied(text) ? storage_->write(name, text) : Obstacle::unreadable;
  if (obstacle_ != Obstacle::none) return;
  known_ = std::string(text);  // a copy into the old string would double its buffer
  if (storage_->read(name).text == text) storage_->write(SaveStorage::backup_of(section_->id), text);
}

}  // namespace tippstube
