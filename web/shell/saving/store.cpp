#include "web/shell/saving/store.h"

#include <algorithm>

#include "core/save/settings.h"

namespace tippstube {

Store::Store(Platform& platform, bool is_practice)
    : storage(platform), version_1_(Version1::find(storage)), is_practice_(is_practice) {}

Section* Store::find(std::string_view id) const {
  const auto found = std::ranges::find(sections_, id, &Section::id);
  return found == sections_.end() ? nullptr : found->get();
}

Section& Store::add(std::unique_ptr<Section> added) {
  Section& section = *sections_.emplace_back(std::move(added));
  StoredSection& stored = stored_.emplace_back(storage, section);
  if (!is_practice_) {
    stored.look(troubles_);
    if (version_1_ && !only_reads()) version_1_->migrate(stored);
  } else if (section.id == Settings::section) {
    auto text = storage.read(SaveStorage::name_of(section.id)).text;
    if (!text && version_1_) text = version_1_->text_for(section);
    if (text) section.load(*text);
  }
  return section;
}

void Store::finish_opening() {
  if (version_1_ && !only_reads()) version_1_->finish(storage, obstacle() == Obstacle::none, troubles_);
  version_1_.reset();
}

bool Store::only_reads() const { return is_practice_ || obstacle() == Obstacle::newer_version; }

void Store::write(Section& section) {
  for (StoredSection& stored : stored_) {
    // Whatever could not be written earlier gets another try.
    if (!only_reads() && (&stored.section() == &section || stored.obstacle() != Obstacle::none))
      stored.store();
  }
}

void Store::commit(Section& section) {
  write(section);
  if (on_commit) on_commit();
}

std::vector<std::string> Store::catch_up() {
  std::vector<std::string> changed;
  if (is_practice_) return changed;
  for (StoredSection& stored : stored_) {
    if (stored.look(troubles_)) changed.push_back(stored.section().id);
  }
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

// Of two with one name the later one counts, so what is in play stands behind what is stored.
Sections Store::present() {
  Sections all = is_practice_ ? Sections{} : storage.sections();
  for (const StoredSection& stored : stored_) {
    if (stored.obstacle() != Obstacle::newer_version)
      all.push_back({stored.section().id, stored.section().text()});
  }
  return all;
}

std::string Store::export_file() { return write_save_file(present(), true); }

Result<Sections, SaveRefusal> Store::read_file(std::string_view text) const {
  const auto file = read_save_file(text);
  if (!file) return file.refusal();
  Sections sections = file->sections;
  for (Parameter& part : sections) {
    const Section* section = find(part.name);
    if (section == nullptr) continue;
    const auto tidy = section->tidied(part.value);
    if (!tidy) return file->locate(part.name, tidy.refusal());
    part.value = *tidy;
  }
  return sections;
}

// A section that this release doesn't know can't be merged, so the own one stays.
Sections Store::after_import(const Sections& file, bool merges) {
  Sections after = present();
  after.insert(merges ? after.begin() : after.end(), file.begin(), file.end());
  for (const StoredSection& stored : stored_) {
    const Section& section = stored.section();
    const auto offered = find_value(file, section.id);
    if (merges) after.push_back({section.id, offered ? section.merged_with(*offered) : section.text()});
    if (!merges && !offered) after.push_back({section.id, section.fresh_text()});
  }
  return after;
}

Obstacle Store::import(const Sections& file, Import way) {
  if (obstacle() == Obstacle::newer_version) return obstacle();
  const std::string before = write_save_file(present(), false);
  const Sections after = after_import(file, way == Import::merge);
  if (write_save_file(after, false) == before) return Obstacle::none;
  if (storage.keep_restore_point(before, way == Import::undo) == Obstacle::full) return Obstacle::full;
  for (StoredSection& stored : stored_) {
    stored.section().load(*find_value(after, stored.section().id));
    stored.store();
  }
  for (const Parameter& part : file) {
    if (find(part.name) == nullptr)
      storage.write(SaveStorage::name_of(part.name), *find_value(after, part.name));
  }
  return Obstacle::none;
}

}  // namespace tippstube
