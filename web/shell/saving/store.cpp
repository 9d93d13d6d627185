#include "web/shell/saving/store.h"

#include <algorithm>

#include "core/save/records.h"
#include "core/save/settings.h"

namespace tippstube {

using Look = StoredSection::Look;

constexpr const char* device_name = "v3.device";

Store::Store(Platform& platform, bool is_practice)
    : storage(platform), platform_(platform), older_(OlderSave::find(storage)), is_practice_(is_practice) {}

Section* Store::find(std::string_view id) const {
  const auto found = std::ranges::find(sections_, id, &Section::id);
  return found == sections_.end() ? nullptr : found->get();
}

Section& Store::add(std::unique_ptr<Section> added) {
  Section& section = *sections_.emplace_back(std::move(added));
  StoredSection& stored = stored_.emplace_back(storage, section);
  if (!is_practice_) {
    stored.look(Look::afresh, troubles_);
    if (older_ && !only_reads()) older_->migrate(stored);
  } else if (section.id == Settings::section) {
    const bool is_missing =
        section.load(storage.parts(section.id, storage.index().current)).refusal.has_value();
    const std::vector<std::string> texts =
        is_missing && older_ ? older_->texts_for(section) : std::vector<std::string>{};
    if (!texts.empty()) section.load({texts.front()});
  }
  return section;
}

void Store::finish_opening() {
  if (older_ && !only_reads()) older_->finish(sections(), obstacle() == Obstacle::none, troubles_);
  older_.reset();
  if (!troubles_.empty() && !only_reads()) retire_device();
}

bool Store::only_reads() const { return is_practice_ || obstacle() == Obstacle::newer_version; }

void Store::write(Section& section) {
  const bool was_saving = obstacle() == Obstacle::none;
  for (StoredSection& stored : stored_) {
    // Whatever could not be written earlier gets another try.
    if (only_reads() || (&stored.section() != &section && stored.obstacle() == Obstacle::none)) continue;
    stored.store();
    if (stored.obstacle() != Obstacle::full) continue;
    storage.erase_other_generations();
    stored.store();
  }
  if (was_saving && obstacle() != Obstacle::none) retire_device();
}

void Store::commit(Section& section) {
  write(section);
  if (on_commit) on_commit();
}

std::string Store::device() {
  const bool is_saving = !is_practice_ && obstacle() == Obstacle::none;
  std::string id = is_saving ? storage.read(device_name).text.value_or("") : "";
  if (id.size() == short_id(0).size() && id.find_first_not_of("0123456789abcdef") == std::string::npos)
    return id;
  id = unsaved_device_.empty() ? short_id(platform_.entropy()) : unsaved_device_;
  unsaved_device_ = is_saving && storage.write(device_name, id) == Obstacle::none ? "" : id;
  return id;
}

void Store::retire_device() {
  storage.erase(device_name);
  unsaved_device_.clear();
}

std::vector<std::string> Store::catch_up(Look how) {
  std::vector<std::string> changed;
  if (is_practice_) return changed;
  if (storage.look_at_index()) how = Look::afresh;
  if (how == Look::afresh) unsaved_device_.clear();
  const std::size_t known_troubles = troubles_.size();
  for (StoredSection& stored : stored_) {
    if (stored.look(how, troubles_)) changed.push_back(stored.section().id);
  }
  if (troubles_.size() > known_troubles && !only_reads()) retire_device();
  return changed;
}

Obstacle Store::obstacle() const {
  Obstacle found = Obstacle::none;
  for (const StoredSection& stored : stored_) {
    if (found == Obstacle::none || stored.obstacle() == Obstacle::newer_version) found = stored.obstacle();
  }
  return found;
}

std::vector<const Section*> Store::sections() const {
  std::vector<const Section*> all(stored_.size());
  std::ranges::transform(stored_, all.begin(), [](const StoredSection& stored) { return &stored.section(); });
  return all;
}

}  // namespace tippstube
