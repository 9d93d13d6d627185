#include "core/save/version_1.h"

#include <array>
#include <map>

namespace tippstube {
namespace {

struct MovedValue {
  bool was_setting;
  const char* old_key;
  const char* section;
  const char* key;
};

constexpr auto moved_values = std::to_array<MovedValue>({{true, "language", "settings", "language"},
                                                         {true, "theme", "settings", "theme"},
                                                         {true, "sound", "settings", "sound"},
                                                         {true, "game", "settings", "place"},
                                                         {true, "codesLeft", "mastermind", "codesLeft"},
                                                         {true, "stake", "magic-seven", "stake"},
                                                         {false, "joker", "joker", "game"},
                                                         {false, "mastermind", "mastermind", "boards"},
                                                         {false, "magicSeven", "magic-seven", "table"}});

}  // namespace

Sections sections_of_version_1(Archive& archive) {
  std::map<std::string, Query> values;
  const auto take = [&](bool settings) {
    for (const MovedValue& moved : moved_values) {
      if (moved.was_setting == settings)
        values[moved.section].push_back({moved.key, archive.unchecked(moved.old_key)});
    }
  };
  archive.object("settings", [&] { take(true); });
  take(false);

  Sections sections;
  for (const auto& [name, own] : values) sections.push_back({name, write_section(1, [](Archive&) {}, own)});
  return sections;
}

std::string path_in_version_1(const std::string& path) {
  for (const MovedValue& moved : moved_values) {
    const std::string now = std::string(moved.section) + "." + moved.key;
    if (path.starts_with(now))
      return std::string(moved.was_setting ? "settings." : "") + moved.old_key + path.substr(now.size());
  }
  return path;
}

}  // namespace tippstube
