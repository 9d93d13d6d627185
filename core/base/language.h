#pragma once

#include <array>

#include "core/base/names.h"

namespace tippstube {

enum class Language { english, german };
inline constexpr std::array<std::string_view, 2> language_names{"en", "de"};

// "de", or a tag with a region such as "de-at".
constexpr std::optional<Language> read_language(std::string_view tag) {
  return named<Language>(language_names, tag.substr(0, tag.find_first_of("-_")));
}

}  // namespace tippstube
