#include "core/profile/save.h"

#include "core/profile/format.h"
#include "core/profile/sections.h"

namespace tippstube {
namespace {

static_assert(save_version == sections_version);

void describe_look(Archive& archive, Settings& settings) {
  archive.maybe("language", settings.language,
                [&](Language& language) { archive.choice("language", language, language_names); });
  archive.choice("theme", settings.theme, theme_names);
  archive.flag("sound", settings.sound);
}

void describe_stake(Archive& archive, Settings& settings) {
  archive.number("stake", settings.stake, 0, magic_seven::max_balance);
}

void describe_version_1(Archive& archive, Profile& profile) {
  archive.object("settings", [&] {
    describe_look(archive, profile.settings);
    archive.flag("codesLeft", profile.settings.codes_left);
    archive.choice("game", profile.settings.game, game_names);
    describe_stake(archive, profile.settings);
  });
  archive.object("joker", [&] { describe(archive, profile.joker); });
  archive.object("mastermind", [&] { describe(archive, profile.mastermind); });
  archive.object("magicSeven", [&] { describe(archive, profile.magic_seven); });
  archive.finish();
}

// The part of each section that a Profile holds.
std::array<std::pair<const char*, Describe>, 4> sections_of(Profile& profile) {
  const auto settings = [&profile](Archive& archive) {
    describe_look(archive, profile.settings);
    std::string place(game_names[static_cast<int>(profile.settings.game)]);
    archive.text("place", place);
    profile.settings.game = named<GameId>(game_names, place).value_or(GameId::joker);
  };
  const auto joker = [&profile](Archive& archive) {
    archive.object("game", [&] { describe(archive, profile.joker); });
  };
  const auto mastermind = [&profile](Archive& archive) {
    archive.object("boards", [&] { describe(archive, profile.mastermind); });
    archive.flag("codesLeft", profile.settings.codes_left);
  };
  const auto magic_seven = [&profile](Archive& archive) {
    archive.object("table", [&] { describe(archive, profile.magic_seven); });
    describe_stake(archive, profile.settings);
  };
  return {
      {{"settings", settings}, {"joker", joker}, {"mastermind", mastermind}, {"magic-seven", magic_seven}}};
}

Result<Profile, SaveRefusal> read_version_2(std::string_view bytes) {
  const auto sections = read_sections(bytes);
  if (!sections) return sections.refusal();
  Chance chance{Generator(hash_text(bytes))};
  Profile profile = new_profile(mastermind::standard_rules, chance);
  for (const auto& [name, describe_section] : sections_of(profile)) {
    const auto json = find_value(*sections, name);
    Query unknown;
    auto refusal = json ? read_section(*json, 1, describe_section, unknown) : std::nullopt;
    // Defaults for missing keys may not go together with the values that are there.
    if (!refusal) refusal = read_section(write_section(1, describe_section), 1, describe_section, unknown);
    if (refusal) return within(name, *refusal);
  }
  return profile;
}

}  // namespace

std::string write_save(Profile profile, SaveLayout layout) {
  Sections sections;
  for (const auto& [name, describe_section] : sections_of(profile))
    sections.push_back({name, write_section(1, describe_section)});
  return write_sections(sections, layout == SaveLayout::indented);
}

Result<Profile, SaveRefusal> read_save(std::string_view bytes) {
  const auto json = save_text(bytes);
  if (!json) return json.refusal();
  Archive archive(*json);
  const auto version = read_version(archive);
  if (!version) return version.refusal();
  if (*version > 1) return read_version_2(bytes);
  Profile profile;
  describe_version_1(archive, profile);
  if (archive.refusal()) return *archive.refusal();
  return profile;
}

}  // namespace tippstube
