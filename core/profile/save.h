#pragma once

#include <string>
#include <string_view>

#include "core/profile/profile.h"
#include "core/profile/save_refusal.h"
#include "core/result.h"

namespace tippstube {

inline constexpr int save_version = 2;

enum class SaveLayout { compact, indented };

// A Profile holds the three games and their settings. sections.h reads and writes all that a save may hold.
std::string write_save(Profile profile, SaveLayout layout = SaveLayout::compact);

// Takes the bytes of a file of any version, in UTF-8 or UTF-16, and checks every value against the rules.
Result<Profile, SaveRefusal> read_save(std::string_view bytes);

}  // namespace tippstube
