// The part of Store that takes whole saves out and in.
#include <algorithm>

#include "core/base/chance.h"
#include "core/save/records.h"
#include "core/save/settings.h"
#include "web/shell/saving/store.h"

namespace tippstube {

Sections Store::sections_in(int generation) {
  Sections all;
  for (const std::string& name : storage.sections_in(generation)) {
    if (const auto whole = whole_section(storage.parts(name, generation))) all.push_back({name, *whole});
  }
  return all;
}

// Of two with one name the later one counts, so what is in play stands behind what is stored.
Sections Store::present() {
  Sections all = is_practice_ ? Sections{} : sections_in(storage.index().current);
  for (const StoredSection& stored : stored_) {
    if (stored.obstacle() != Obstacle::newer_version)
      all.push_back({stored.section().id, stored.section().text()});
  }
  return all;
}

void Store::share() {
  const std::string fresh_id = short_id(platform_.entropy());
  for (const std::unique_ptr<Section>& section : sections_) {
    if (section->share(fresh_id)) unwritten_ids_.push_back(section.get());
  }
}

std::string Store::export_file() {
  share();
  for (Section* section : std::exchange(unwritten_ids_, {})) {
    write(*section);
    // The ids matter more: without them, a game that is finished here could come back from the file.
    if (obstacle() == Obstacle::full) storage.erase_backups();
    if (obstacle() == Obstacle::full) write(*section);
  }
  return write_save_file(present(), true);
}

std::string Store::file_of(const SaveIndex::Earlier& earlier) {
  return write_save_file(sections_in(earlier.generation), false);
}

Result<OfferedSave, SaveRefusal> Store::read_file(std::string_view text) const {
  const auto file = read_save_file(text);
  if (!file) return file.refusal();
  OfferedSave offered{file->sections, file->version < save_version};
  for (Parameter& part : offered.sections) {
    const Section* section = find(part.name);
    if (section == nullptr) continue;
    const Reading reading = section->check({part.value});
    if (reading.refusal) return file->locate(part.name, *reading.refusal);
    for (const SaveRefusal& record : reading.bad_records)
      offered.bad_records.push_back(file->locate(part.name, record));
    part.value = *section->tidied(part.value);
  }
  return offered;
}

// A section that this release doesn't know can't be merged, so the own one stays.
Sections Store::after_import(const Sections& file, Import way) {
  const bool merges = way == Import::merge;
  Sections after = present();
  after.insert(merges ? after.begin() : after.end(), file.begin(), file.end());
  for (const Section* section : sections()) {
    const auto offered = find_value(file, section->id);
    if (merges) after.push_back({section->id, offered ? section->merged_with(*offered) : section->text()});
    if (!merges && !offered) after.push_back({section->id, section->fresh_text()});
  }
  return after;
}

// The settings change on the way to the button that undoes an import.
std::string Store::fingerprint_of(const Sections& save) const {
  std::string all;
  for (const Section* section : sections()) {
    if (section->id != Settings::section)
      all += find_value(save, section->id).value_or(section->fresh_text());
  }
  return short_id(hash_text(all));
}

bool Store::has_changed_since_import() const {
  Sections now;
  for (const Section* section : sections()) now.push_back({section->id, section->text()});
  return fingerprint_of(now) != storage.index().fingerprint;
}

Obstacle Store::write_generation(const Sections& save, int generation) {
  std::map<std::string, std::string> latest;
  for (const auto& [name, text] : save) latest[name] = text;
  for (const auto& [name, text] : latest) {
    const Section* section = find(name);
    const Obstacle obstacle = write_parts(storage, SaveStorage::name_of(name, generation), {},
                                          section != nullptr ? section->parts_of(text) : Parts{text});
    if (obstacle != Obstacle::none) return obstacle;
  }
  return Obstacle::none;
}

// What is left behind may be merged later, so it needs its ids.
Obstacle Store::take_up(const SaveIndex& index) {
  for (StoredSection& stored : stored_) {
    if (std::erase(unwritten_ids_, &stored.section()) > 0) stored.store();
  }
  const Obstacle obstacle = storage.write_index(index);
  if (obstacle == Obstacle::none) catch_up(StoredSection::Look::afresh);
  return obstacle;
}

Obstacle Store::import(const Sections& file, Import way) {
  if (obstacle() == Obstacle::newer_version) return obstacle();
  share();
  const Sections after = after_import(file, way);
  if (write_save_file(after, false) == write_save_file(present(), false)) return Obstacle::none;
  if (way == Import::replace) retire_device();

  // With an index, what a dying tab leaves of the next generation is never taken for a save.
  Obstacle hindrance = storage.write_index(storage.index());
  if (hindrance == Obstacle::blocked) {
    for (const std::unique_ptr<Section>& section : sections_)
      section->load({*find_value(after, section->id)});
    return Obstacle::none;
  }
  storage.erase_other_generations();
  SaveIndex next{storage.unused_generation(), fingerprint_of(after), storage.index().earlier};
  next.earlier.insert(next.earlier.begin(), {storage.index().current, platform_.today()});
  next.earlier.resize(std::min(next.earlier.size(), SaveIndex::most_earlier));
  if (hindrance == Obstacle::none) hindrance = write_generation(after, next.current);
  if (hindrance == Obstacle::none) hindrance = take_up(next);
  storage.erase_other_generations();
  return hindrance;
}

Obstacle Store::undo_import() {
  if (obstacle() == Obstacle::newer_version || storage.index().earlier.empty()) return obstacle();
  share();
  SaveIndex next = storage.index();
  SaveIndex::Earlier& newest = next.earlier.front();
  const auto earlier = read_file(file_of(newest));
  next.fingerprint = fingerprint_of(earlier ? earlier->sections : Sections{});
  newest = {std::exchange(next.current, newest.generation), platform_.today(), !newest.precedes_undo};
  retire_device();
  return take_up(next);
}

}  // namespace tippstube
