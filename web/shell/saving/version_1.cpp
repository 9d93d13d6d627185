#include "web/shell/saving/version_1.h"

#include "core/base/chance.h"

namespace tippstube {
namespace {

constexpr const char* save_name = "save";
constexpr const char* backup_name = "backup-v1";
// Once the migration is complete, this holds "all=" and the document's hash.
constexpr const char* mark_name = "v2.from.version-1";

Sections sections_in(const std::optional<std::string>& document) {
  const auto file = read_save_file(document.value_or(""));
  return file ? file->sections : Sections{};
}

}  // namespace

Version1::Version1(const std::optional<std::string>& save, const std::optional<std::string>& backup)
    : has_save_(save.has_value()),
      document_(save.value_or(backup.value_or(""))),
      saved_(sections_in(save)),
      backed_up_(sections_in(backup)),
      is_damaged_(saved_.empty()) {}

std::optional<Version1> Version1::find(SaveStorage& storage) {
  if (find_value(read_query(storage.read(mark_name).text.value_or("")), "all")) return std::nullopt;
  const std::optional<std::string> save = storage.read(save_name).text;
  const std::optional<std::string> backup = storage.read(backup_name).text;
  return save || backup ? std::optional(Version1(save, backup)) : std::nullopt;
}

std::optional<std::string> Version1::text_for(const Section& section) {
  auto own = find_value(saved_, section.id);
  if (own && section.tidied(*own)) return own;
  is_damaged_ = is_damaged_ || own;
  auto copy = find_value(backed_up_, section.id);
  if (!copy || !section.tidied(*copy)) return std::nullopt;
  used_backup_ = true;
  return copy;
}

void Version1::migrate(StoredSection& stored) {
  Section& section = stored.section();
  const auto text = text_for(section);
  if (!text) return;
  // An earlier try may have stored this section, and the player has gone on from there.
  section.load(stored.is_stored() ? section.merged_with(*text) : *text);
  stored.store();
}

void Version1::finish(SaveStorage& storage, bool is_all_stored, std::vector<Trouble>& troubles) const {
  if (is_all_stored) storage.write(mark_name, query_text({{"all", std::to_string(hash_text(document_))}}));
  if (!is_damaged_) return;
  Trouble trouble{has_save_ ? Trouble::Kind::damaged : Trouble::Kind::missing, nullptr, used_backup_};
  if (has_save_ || !used_backup_) trouble.was_set_aside = storage.set_aside(document_) == Obstacle::none;
  troubles.push_back(trouble);
}

}  // namespace tippstube
