#include "core/profile/sections.h"

#include <algorithm>

#include "core/typed_text.h"
#include "core/unicode.h"

namespace tippstube {
namespace {

using Cause = SaveRefusal::Cause;

constexpr const char* app_name = "tippstube";
constexpr int highest_conceivable_version = 1'000'000;
constexpr int longest_section_name = 40;

// Version 1 was one document, whose settings also held two values that belong to a game.
Sections split_version_1(Archive& archive) {
  Query parts;
  Query settings;
  archive.object("settings", [&] { archive.rest(settings); });
  archive.rest(parts);
  const auto section = [](Query values) {
    std::erase_if(values, [](const Parameter& value) { return value.value.empty(); });
    return write_section(1, [](Archive&) {}, std::move(values));
  };
  const auto part = [&](const char* name) { return find_value(parts, name).value_or("null"); };
  const auto setting = [&](const char* name) { return find_value(settings, name).value_or(""); };
  return {{"settings", section({{"language", setting("language")},
                                {"theme", setting("theme")},
                                {"sound", setting("sound")},
                                {"place", setting("game")}})},
          {"joker", section({{"game", part("joker")}})},
          {"mastermind", section({{"boards", part("mastermind")}, {"codesLeft", setting("codesLeft")}})},
          {"magic-seven", section({{"table", part("magicSeven")}, {"stake", setting("stake")}})}};
}

}  // namespace

bool is_section_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_section_name &&
         std::ranges::all_of(name, [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c) || c == '-'; });
}

Result<std::string, SaveRefusal> save_text(std::string_view bytes) {
  // A picture or a document of any size is not a save, whatever else could be said about it.
  const std::string start = file_as_utf8(bytes.substr(0, 1'000));
  const std::size_t first = start.find_first_not_of(" \t\r\n");
  if (first != std::string::npos && start[first] != '{' && start[first] != '[')
    return SaveRefusal{Cause::not_a_save};
  if (bytes.size() > max_save_bytes) return SaveRefusal{Cause::too_large};
  std::string json = file_as_utf8(bytes);
  if (json.find_first_not_of(" \t\r\n") == std::string::npos) return SaveRefusal{Cause::empty};
  return json;
}

Result<int, SaveRefusal> read_version(Archive& archive) {
  if (archive.refusal()) return *archive.refusal();
  std::string app;
  archive.text("app", app);
  if (app != app_name) return SaveRefusal{Cause::not_a_save};
  int version = 1;
  archive.number("version", version, 1, highest_conceivable_version);
  if (archive.refusal()) return *archive.refusal();
  if (version > sections_version) return SaveRefusal{Cause::newer_version, std::to_string(version)};
  return version;
}

Result<Sections, SaveRefusal> read_sections(std::string_view bytes) {
  const auto json = save_text(bytes);
  if (!json) return json.refusal();
  Archive archive(*json);
  const auto version = read_version(archive);
  if (!version) return version.refusal();
  Sections sections;
  if (*version == 1) {
    sections = split_version_1(archive);
  } else {
    archive.object("sections", [&] { archive.rest(sections); });
    archive.require("sections", [&] {
      return sections.size() <= max_sections &&
             std::ranges::all_of(sections, is_section_name, &Parameter::name);
    });
    archive.finish();
  }
  if (archive.refusal()) return *archive.refusal();
  return sections;
}

std::string write_sections(Sections sections, bool indented) {
  Archive archive;
  std::string app = app_name;
  int version = sections_version;
  archive.text("app", app);
  archive.number("version", version, version, version);
  archive.object("sections", [&] { archive.rest(sections); });
  return archive.json(indented);
}

std::optional<SaveRefusal> read_section(std::string_view json, int version, const Describe& describe,
                                        Query& unknown) {
  Archive archive(json);
  int found = version;
  archive.number("version", found, 1, highest_conceivable_version);
  archive.allow_missing_keys();
  archive.version = found;
  describe(archive);
  archive.rest(unknown);
  if (found > version) return SaveRefusal{Cause::newer_version, std::to_string(found)};
  return archive.refusal();
}

std::string write_section(int version, const Describe& describe, Query unknown) {
  Archive archive;
  archive.version = version;
  archive.rest(unknown);
  archive.number("version", version, version, version);
  describe(archive);
  return archive.json(false);
}

}  // namespace tippstube
