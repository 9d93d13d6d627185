#include "core/save/sections.h"

#include <algorithm>

#include "core/base/typed_text.h"
#include "core/save/version_1.h"

namespace tippstube {
namespace {

using Cause = SaveRefusal::Cause;

constexpr const char* app_name = "tippstube";
constexpr int highest_conceivable_version = 1'000'000;
constexpr int longest_section_name = 40;

std::optional<Cause> fault_at_a_glance(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\xEF\xBB\xBF";  // with the byte order mark
  // A picture or a document of any size is not a save, whatever else could be said about it.
  const std::size_t first = text.find_first_not_of(blanks);
  if (first != std::string_view::npos && text[first] != '{' && text[first] != '[') return Cause::not_a_save;
  if (text.size() > max_save_bytes) return Cause::too_large;
  return first == std::string_view::npos ? std::optional(Cause::empty) : std::nullopt;
}

Result<int, SaveRefusal> read_version(Archive& archive) {
  if (archive.refusal()) return *archive.refusal();
  std::string app;
  archive.text("app", app);
  if (app != app_name) return SaveRefusal{Cause::not_a_save};
  int version = 1;
  archive.number("version", version, 1, highest_conceivable_version);
  if (archive.refusal()) return *archive.refusal();
  if (version > save_version) return SaveRefusal{Cause::newer_version, std::to_string(version)};
  return version;
}

}  // namespace

bool is_section_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_section_name &&
         std::ranges::all_of(name, [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c) || c == '-'; });
}

SaveRefusal SaveFile::locate(const std::string& section, SaveRefusal refusal) const {
  if (refusal.cause == Cause::not_a_save) refusal = {Cause::bad_value};
  if (refusal.cause < Cause::missing_value) return refusal;
  const std::string path = section + (refusal.where.empty() ? "" : "." + refusal.where);
  return {refusal.cause, version == 1 ? path_in_version_1(path) : "sections." + path};
}

Result<SaveFile, SaveRefusal> read_save_file(std::string_view text) {
  if (const auto fault = fault_at_a_glance(text)) return SaveRefusal{*fault};
  Archive archive(text);
  const auto version = read_version(archive);
  if (!version) return version.refusal();
  Sections sections;
  if (*version == 1) {
    sections = sections_of_version_1(archive);
  } else {
    archive.object("sections", [&] { archive.rest(sections); });
    archive.require("sections", [&] {
      return sections.size() <= max_sections &&
             std::ranges::all_of(sections, is_section_name, &Parameter::name);
    });
  }
  archive.finish();
  if (archive.refusal()) return *archive.refusal();
  return SaveFile{*version, sections};
}

std::string write_save_file(Sections sections, bool indented) {
  Archive archive;
  std::string app = app_name;
  int version = save_version;
  archive.text("app", app);
  archive.number("version", version, version, version);
  archive.object("sections", [&] { archive.rest(sections); });
  return archive.json(indented);
}

Reading read_section(const Parts& parts, int version, const Describe& describe, Query& unknown) {
  Archive archive(parts.head);
  for (const auto& [name, page] : parts.pages) archive.add_page(name, page.text);
  int found = version;
  archive.number("version", found, 1, highest_conceivable_version);
  archive.allow_missing_keys();
  archive.version = found;
  describe(archive);
  archive.rest(unknown);
  if (found > version) return {SaveRefusal{Cause::newer_version, std::to_string(found)}};
  return {archive.refusal(), archive.bad_records()};
}

std::optional<std::string> whole_section(const Parts& parts) {
  Archive archive(parts.head);
  for (const auto& [name, page] : parts.pages) archive.add_page(name, page.text);
  return archive.refusal() ? std::nullopt : std::optional(archive.json(false));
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
