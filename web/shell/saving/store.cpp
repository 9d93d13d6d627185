#include "web/shell/saving/store.h"

#include <algorithm>

#include "core/profile/save.h"

namespace tippstube {

void Store::attach(Section& section) {
  Keeper& keeper = keepers_.emplace_back(shelf, section);
  if (!is_practice_) {
    keeper.look(troubles_);
  } else if (section.id == settings_section) {
    const auto own = shelf.read(Shelf::name_of(section.id)).text;
    if (const auto text = own ? own : version_1_.peek(section)) section.load(*text);
  }
}

bool Store::only_reads() const { return is_practice_ || obstacle() == Obstacle::newer_version; }

void Store::write(Section& section) {
  for (Keeper& keeper : keepers_) {
    // Whatever could not be written earlier gets another try.
    if (!only_reads() && (&keeper.section() == &section || keeper.obstacle() != Obstacle::none))
      keeper.store();
  }
}

void Store::commit(Section& section) {
  write(section);
  if (on_commit) on_commit();
}

std::vector<std::string> Store::catch_up() {
  std::vector<std::string> changed;
  if (is_practice_) return changed;
  for (Keeper& keeper : keepers_) {
    if (keeper.look(troubles_)) changed.push_back(keeper.section().id);
  }
  if (only_reads() || !version_1_.take_over(keepers_, troubles_)) return changed;
  for (const Keeper& keeper : keepers_) changed.push_back(keeper.section().id);
  return changed;
}

Obstacle Store::obstacle() const {
  Obstacle found = Obstacle::none;
  for (const Keeper& keeper : keepers_) {
    if (found == Obstacle::none || keeper.obstacle() == Obstacle::newer_version) found = keeper.obstacle();
  }
  return found;
}

std::vector<const Section*> Store::sections() const {
  std::vector<const Section*> all(keepers_.size());
  std::ranges::transform(keepers_, all.begin(), [](const Keeper& keeper) { return &keeper.section(); });
  return all;
}

// Of two with one name the later one counts, so what is in play stands behind what is stored.
Sections Store::present() {
  Sections all = is_practice_ ? Sections{} : shelf.sections();
  for (const Keeper& keeper : keepers_) {
    if (keeper.obstacle() != Obstacle::newer_version)
      all.push_back({keeper.section().id, keeper.section().text()});
  }
  return all;
}

std::string Store::export_file() { return write_sections(present(), true); }

Result<Sections, SaveRefusal> Store::read_file(std::string_view bytes) const {
  if (const auto profile = read_save(bytes); !profile) return profile.refusal();
  Sections file = *read_sections(bytes);
  for (Parameter& part : file) {
    const auto keeper =
        std::ranges::find(keepers_, part.name, [](const Keeper& each) { return each.section().id; });
    if (keeper == keepers_.end()) continue;
    const auto tidy = keeper->section().tidied(part.value);
    if (!tidy) return within(part.name, tidy.refusal());
    part.value = *tidy;
  }
  return file;
}

// A section that this release doesn't know can't be merged, so the own one stays.
Sections Store::after_import(const Sections& file, bool merges) {
  Sections after = present();
  after.insert(merges ? after.begin() : after.end(), file.begin(), file.end());
  for (const Keeper& keeper : keepers_) {
    const Section& section = keeper.section();
    const auto offered = find_value(file, section.id);
    if (merges) after.push_back({section.id, offered ? section.merged_with(*offered) : section.text()});
    if (!merges && !offered) after.push_back({section.id, section.fresh_text()});
  }
  return after;
}

Obstacle Store::import(const Sections& file, Import way) {
  if (obstacle() == Obstacle::newer_version) return obstacle();
  const std::string before = write_sections(present(), false);
  const Sections after = after_import(file, way == Import::merge);
  if (write_sections(after, false) == before) return Obstacle::none;
  if (shelf.keep_restore_point(before, way == Import::undo) == Obstacle::full) return Obstacle::full;
  for (Keeper& keeper : keepers_) {
    keeper.section().load(*find_value(after, keeper.section().id));
    keeper.store();
  }
  for (const Parameter& part : file) {
    const auto is_it = [&](const Keeper& keeper) { return keeper.section().id == part.name; };
    if (std::ranges::none_of(keepers_, is_it))
      shelf.write(Shelf::name_of(part.name), *find_value(after, part.name));
  }
  return Obstacle::none;
}

}  // namespace tippstube
