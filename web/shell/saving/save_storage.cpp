#include "web/shell/saving/save_storage.h"

#include <algorithm>

#include "core/base/link_reader.h"
#include "core/base/typed_text.h"

namespace tippstube {
namespace {

constexpr std::string_view prefix = "v3.";
constexpr const char* index_name = "v3.index";
constexpr int last_generation = 1'000'000'000;
constexpr std::array<std::string_view, 2> ways_back{"undo", "redo"};

std::string slot_name(int slot) { return "set-aside-" + std::to_string(slot); }

// For a name without its prefix.
std::optional<int> generation_of(std::string_view name) {
  return number_within(name.substr(0, name.find('.')), 0, last_generation - 1);
}

std::optional<SaveIndex> read_index(const std::string& text) {
  SaveIndex index;
  Archive archive(text);
  index.describe(archive);
  return archive.refusal() ? std::nullopt : std::optional(index);
}

}  // namespace

void SaveIndex::describe(Archive& archive) {
  archive.number("current", current, 0, last_generation);
  archive.text("fingerprint", fingerprint);
  archive.list("earlier", earlier, most_earlier, [&](Earlier& each) {
    archive.object(Archive::item, [&] {
      archive.number("generation", each.generation, 0, last_generation);
      archive.spelled("day", each.day, iso_date, read_iso_date);
      archive.choice("way", each.precedes_undo, ways_back);
    });
  });
}

// Without a good index, the newest generation is the best guess.
SaveStorage::SaveStorage(Platform& platform) : platform_(platform), index_text_(read(index_name).text) {
  const std::optional<SaveIndex> found = read_index(index_text_.value_or(""));
  index_ = found.value_or(SaveIndex{});
  if (!found) index_.current = std::max(unused_generation() - 1, 0);
}

std::string SaveStorage::name_of(std::string_view section, int generation) {
  return std::string(prefix).append(std::to_string(generation)).append(".").append(section);
}

Obstacle SaveStorage::write(const std::string& name, const std::string& text) {
  if (platform_.write(name, text)) return Obstacle::none;
  return read(name).available ? Obstacle::full : Obstacle::blocked;
}

std::vector<std::string> SaveStorage::names_after(std::string_view beginning) {
  std::vector<std::string> rests;
  for (const std::string& name : platform_.names()) {
    if (name.starts_with(beginning)) rests.push_back(name.substr(beginning.size()));
  }
  std::ranges::sort(rests);
  return rests;
}

bool SaveStorage::look_at_index() {
  const std::optional<std::string> text = read(index_name).text;
  if (std::exchange(index_text_, text) == text) return false;
  const int before = index_.current;
  index_ = read_index(text.value_or("")).value_or(SaveIndex{before});
  return index_.current != before;
}

Obstacle SaveStorage::write_index(SaveIndex index) {
  Archive archive;
  index.describe(archive);
  const Obstacle obstacle = write(index_name, archive.json(false));
  if (obstacle != Obstacle::none) return obstacle;
  index_ = std::move(index);
  index_text_ = archive.json(false);
  return obstacle;
}

int SaveStorage::unused_generation() {
  int highest = index_.current;
  for (const std::string& name : names_after(prefix))
    highest = std::max(highest, generation_of(name).value_or(0));
  return highest + 1;
}

void SaveStorage::erase_other_generations() {
  if (!read_index(index_text_.value_or(""))) return;
  for (const std::string& name : names_after(prefix)) {
    const int generation = generation_of(name).value_or(index_.current);
    if (generation != index_.current &&
        std::ranges::count(index_.earlier, generation, &SaveIndex::Earlier::generation) == 0)
      erase(std::string(prefix) + name);
  }
}

void SaveStorage::erase_backups() {
  for (const std::string& name : names_after(prefix)) {
    if (name.ends_with(backup_of(""))) erase(std::string(prefix) + name);
  }
}

Parts SaveStorage::parts(std::string_view section, int generation) {
  const std::string head = name_of(section, generation);
  const std::string beginning = head + ".";
  Parts found{read(head).text.value_or("")};
  for (const std::string& page : names_after(beginning)) {
    if (std::ranges::count(page, '.') == 1 && !page.ends_with(backup_of("")))
      found.pages[page] = {read(beginning + page).text.value_or("")};
  }
  return found;
}

std::vector<std::string> SaveStorage::sections_in(int generation) {
  std::vector<std::string> names = names_after(name_of("", generation));
  std::erase_if(names, [](const std::string& name) { return !is_section_name(name); });
  return names;
}

Obstacle SaveStorage::set_aside(const std::string& text) {
  const std::vector<std::string> taken = names_set_aside();
  if (std::ranges::any_of(taken, [&](const std::string& name) { return read(name).text == text; }))
    return Obstacle::none;
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    if (std::ranges::find(taken, slot_name(slot)) == taken.end()) return write(slot_name(slot), text);
  }
  return Obstacle::no_free_slot;
}

std::vector<std::string> SaveStorage::names_set_aside() {
  std::vector<std::string> names;
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    if (read(slot_name(slot)).text) names.push_back(slot_name(slot));
  }
  return names;
}

}  // namespace tippstube
