#include "web/shell/saving/older_save.h"

#include <algorithm>

#include "core/base/typed_text.h"
#include "core/save/settings.h"

namespace tippstube {
namespace {

constexpr const char* document_name = "save";
constexpr const char* document_backup_name = "backup-v1";
constexpr const char* sections_prefix = "v2.";
constexpr const char* points_prefix = "v2.restore.";  // then a rising number
// This holds "all=" once format 2 has taken the document over.
constexpr const char* document_mark_name = "v2.from.version-1";
constexpr const char* mark_name = "v3.migrated";

std::optional<std::string> section_in(const std::optional<std::string>& document,
                                      const std::string& section) {
  if (!document) return std::nullopt;
  const auto file = read_save_file(*document);
  return file ? find_value(file->sections, section) : "";
}

// A page of format 2 only reads, and says so, once a section is newer than it knows. So none that is still
// open saves moves that nobody will see.
void stop_older_pages(SaveStorage& storage) {
  const std::string name = sections_prefix + std::string(Settings::section);
  const Describe nothing = [](Archive&) {};
  Query settings;
  read_section({storage.read(name).text.value_or("")}, 1, nothing, settings);
  storage.write(name, write_section(2, nothing, settings));
}

}  // namespace

OlderSave::OlderSave(SaveStorage& storage) : storage_(&storage) {
  if (find_value(read_query(storage.read(document_mark_name).text.value_or("")), "all")) return;
  document_ = storage.read(document_name).text;
  document_backup_ = storage.read(document_backup_name).text;
}

std::optional<OlderSave> OlderSave::find(SaveStorage& storage) {
  if (storage.read(mark_name).text) return std::nullopt;
  OlderSave older(storage);
  const bool is_there =
      older.document_ || older.document_backup_ || !storage.names_after(sections_prefix).empty();
  return is_there ? std::optional(std::move(older)) : std::nullopt;
}

std::vector<std::string> OlderSave::restore_points(SaveStorage& storage) {
  std::vector<std::string> names = storage.names_after(points_prefix);
  std::ranges::sort(names, std::greater(),
                    [](const std::string& name) { return digits_value(split(name, '.').front()); });
  for (std::string& name : names) name.insert(0, points_prefix);
  return names;
}

void OlderSave::note(Damage damage) {
  const auto is_same = [&](const Damage& other) { return other.trouble.section == damage.trouble.section; };
  if (std::ranges::none_of(damages_, is_same)) damages_.push_back(std::move(damage));
}

std::optional<std::string> OlderSave::best_of(const Section& section,
                                              const std::optional<std::string>& original,
                                              const std::optional<std::string>& backup,
                                              const std::optional<std::string>& whole, const Section* named) {
  using Remedy = Trouble::Remedy;
  if (!original && !backup) return std::nullopt;
  const Reading first = section.check({original.value_or("")});
  if (first.is_flawless()) return original;
  const Reading second = section.check({backup.value_or("")});
  const Remedy in_part = first.refusal && second.refusal ? Remedy::none : Remedy::other_records;
  const Trouble::Kind kind = original ? Trouble::Kind::damaged : Trouble::Kind::missing;
  note({{kind, named, second.is_flawless() ? Remedy::good_copy : in_part}, whole.value_or("")});
  if (second.is_flawless() || (first.refusal && !second.refusal)) return backup;
  return first.refusal ? std::nullopt : original;
}

std::vector<std::string> OlderSave::texts_for(const Section& section) {
  const std::string name = sections_prefix + section.id;
  const std::optional<std::string> own = storage_->read(name).text;
  std::vector<std::string> texts;
  for (const std::optional<std::string>& text :
       {best_of(section, own, storage_->read(SaveStorage::backup_of(name)).text, own, &section),
        best_of(section, section_in(document_, section.id), section_in(document_backup_, section.id),
                document_, nullptr)}) {
    if (text) texts.push_back(*text);
  }
  return texts;
}

void OlderSave::migrate(StoredSection& stored) {
  Section& section = stored.section();
  // An earlier try may have stored this section, and the player has gone on from there.
  bool has_own = stored.is_stored();
  const std::vector<std::string> texts = texts_for(section);
  for (const std::string& text : texts)
    section.load({std::exchange(has_own, true) ? section.merged_with(text) : text});
  if (!texts.empty()) stored.store();
}

bool OlderSave::copy_unknown_sections(const std::vector<const Section*>& known) {
  return std::ranges::all_of(storage_->names_after(sections_prefix), [&](const std::string& name) {
    if (!is_section_name(name) || std::ranges::count(known, name, &Section::id) > 0) return true;
    const std::string text = storage_->read(sections_prefix + name).text.value_or("");
    return storage_->write(SaveStorage::name_of(name, storage_->index().current), text) == Obstacle::none;
  });
}

void OlderSave::finish(const std::vector<const Section*>& known, bool is_all_stored,
                       std::vector<Trouble>& troubles) {
  for (auto& [trouble, text] : damages_) {
    trouble.was_set_aside = !text.empty() && storage_->set_aside(text) == Obstacle::none;
    troubles.push_back(trouble);
  }
  if (!is_all_stored || !copy_unknown_sections(known) || storage_->write(mark_name, "true") != Obstacle::none)
    return;
  if (!storage_->names_after(sections_prefix).empty()) stop_older_pages(*storage_);
}

}  // namespace tippstube
