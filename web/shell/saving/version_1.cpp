#include "web/shell/saving/version_1.h"

#include <algorithm>

#include "core/chance.h"

namespace tippstube {
namespace {

constexpr const char* save_name = "save";
constexpr const char* backup_name = "backup-v1";
// Hashes of what was taken over: of the whole, and of each section as it was found and as it was stored.
constexpr const char* marks_name = "v2.from.version-1";

std::string mark_of(std::string_view text) { return std::to_string(hash_text(text)); }

Sections sections_in(const std::optional<std::string>& file) {
  const auto sections = read_sections(file.value_or(""));
  return sections ? *sections : Sections{};
}

void set_mark(Query& marks, const std::string& name, const std::string& mark) {
  std::erase_if(marks, [&](const Parameter& old) { return old.name == name; });
  marks.push_back({name, mark});
}

struct Takeover {
  Sections saved;
  Sections backed_up;
  Query marks;
  bool is_damaged = saved.empty();
  bool used_backup = false;
  bool was_played_in_both = false;

  std::optional<std::string> usable_text(const Section& section) {
    auto own = find_value(saved, section.id);
    if (own && section.tidied(*own)) return own;
    is_damaged = is_damaged || own;
    auto copy = find_value(backed_up, section.id);
    if (!copy || !section.tidied(*copy)) return std::nullopt;
    used_backup = true;
    return copy;
  }

  bool take(Keeper& keeper) {
    Section& section = keeper.section();
    const auto found = usable_text(section);
    if (!found || find_value(marks, section.id) == mark_of(*found)) return false;
    const std::string tidy = *section.tidied(*found);
    const bool is_untouched =
        !keeper.is_stored() || find_value(marks, section.id + ".stored") == mark_of(section.text());
    const Locale say(Language::english);
    was_played_in_both |=
        !is_untouched && section.summary(say, tidy) != section.summary(say, section.fresh_text());
    section.load(is_untouched ? tidy : section.merged_with(tidy));
    keeper.store();
    if (keeper.obstacle() != Obstacle::none) return true;
    set_mark(marks, section.id, mark_of(*found));
    set_mark(marks, section.id + ".stored", mark_of(tidy));
    return true;
  }
};

}  // namespace

std::optional<std::string> Version1::peek(const Section& section) {
  return Takeover{sections_in(shelf_.read(save_name).text), {}, {}}.usable_text(section);
}

bool Version1::take_over(std::span<Keeper> keepers, std::vector<Trouble>& troubles) {
  const Stored save = shelf_.read(save_name);
  if (known_ && known_->text == save.text) return false;
  known_ = save;
  const Stored backup = shelf_.read(backup_name);
  if (!save.text && !backup.text) return false;
  const std::string file = save.text.value_or(backup.text.value_or(""));
  const Query marks = read_query(shelf_.read(marks_name).text.value_or(""));
  if (find_value(marks, "all") == mark_of(file)) return false;

  Takeover takeover{sections_in(save.text), sections_in(backup.text), marks};
  bool has_changed = false;
  for (Keeper& keeper : keepers) has_changed = takeover.take(keeper) || has_changed;
  if (std::ranges::all_of(keepers, [](const Keeper& keeper) { return keeper.obstacle() == Obstacle::none; }))
    set_mark(takeover.marks, "all", mark_of(file));
  shelf_.write(marks_name, query_text(takeover.marks));
  if (!takeover.is_damaged && !takeover.was_played_in_both) return has_changed;

  Trouble trouble{save.text ? Trouble::Kind::damaged : Trouble::Kind::missing, nullptr, takeover.used_backup};
  if (!takeover.is_damaged) trouble.kind = Trouble::Kind::played_in_version_1;
  if (save.text || !takeover.used_backup) trouble.was_set_aside = shelf_.set_aside(file) == Obstacle::none;
  troubles.push_back(trouble);
  return true;
}

}  // namespace tippstube
