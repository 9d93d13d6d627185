#include "core/profile/save.h"

#include "core/profile/format.h"
#include "core/unicode.h"

namespace tippstube {
namespace {

using Cause = SaveRefusal::Cause;

constexpr const char* app_name = "tippstube";
constexpr int highest_conceivable_version = 1'000'000;

void describe_settings(Archive& archive, Settings& settings) {
  archive.maybe("language", settings.language,
                [&](Language& language) { archive.choice("language", language, language_names); });
  archive.choice("theme", settings.theme, theme_names);
  archive.flag("sound", settings.sound);
  archive.flag("codesLeft", settings.codes_left);
  archive.choice("game", settings.game, game_names);
  archive.number("stake", settings.stake, 0, magic_seven::max_balance);
}

void describe_profile(Archive& archive, Profile& profile) {
  archive.object("settings", [&] { describe_settings(archive, profile.settings); });
  archive.object("joker", [&] { describe(archive, profile.joker); });
  archive.object("mastermind", [&] { describe(archive, profile.mastermind); });
  archive.object("magicSeven", [&] { describe(archive, profile.magic_seven); });
  archive.finish();
}

}  // namespace

std::string write_save(Profile profile, SaveLayout layout) {
  Archive archive;
  std::string app = app_name;
  int version = save_version;
  archive.text("app", app);
  archive.number("version", version, save_version, save_version);
  describe_profile(archive, profile);
  return archive.json(layout == SaveLayout::indented);
}

Result<Profile, SaveRefusal> read_save(std::string_view bytes) {
  if (bytes.size() > max_save_bytes) return SaveRefusal{Cause::too_large};
  const std::string json = file_as_utf8(bytes);
  if (json.find_first_not_of(" \t\r\n") == std::string::npos) return SaveRefusal{Cause::empty};
  Archive archive(json);
  if (archive.refusal()) return *archive.refusal();

  std::string app;
  archive.text("app", app);
  if (app != app_name) return SaveRefusal{Cause::not_a_save};
  int version = save_version;
  archive.number("version", version, 1, highest_conceivable_version);
  if (version > save_version) return SaveRefusal{Cause::newer_version, std::to_string(version)};

  Profile profile;
  describe_profile(archive, profile);
  if (archive.refusal()) return *archive.refusal();
  return profile;
}

}  // namespace tippstube
