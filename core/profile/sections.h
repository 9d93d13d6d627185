// A save is made of sections, each a JSON object with a version of its own. docs/save-format.md has the keys.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/profile/archive.h"
#include "core/result.h"

namespace tippstube {

// Each one's name and JSON text.
using Sections = Query;

inline constexpr int sections_version = 2;  // of the file around them
inline constexpr std::size_t max_sections = 64;

// Takes the bytes of a file of any version, in UTF-8 or UTF-16. What is in a section is not looked at.
Result<Sections, SaveRefusal> read_sections(std::string_view bytes);
std::string write_sections(Sections sections, bool indented);

// The file's format version, if it is a save at all. A newer one than this release knows is refused.
Result<int, SaveRefusal> read_version(Archive& archive);
// The file as UTF-8, unless it is empty, too large or no text.
Result<std::string, SaveRefusal> save_text(std::string_view bytes);

// Lower-case letters, digits and hyphens, so that it can be part of a file's name.
bool is_section_name(std::string_view name);

using Describe = std::function<void(Archive&)>;

// A missing key keeps its default. The keys that `describe` doesn't ask for go to `unknown`, so that a later
// release's additions outlast a visit from this one. A newer version is read as far as can be, and refused.
std::optional<SaveRefusal> read_section(std::string_view json, int version, const Describe& describe,
                                        Query& unknown);
std::string write_section(int version, const Describe& describe, Query unknown = {});

}  // namespace tippstube
