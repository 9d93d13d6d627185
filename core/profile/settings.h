#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/money.h"

namespace tippstube {

enum class GameId { joker, mastermind, magic_seven };
inline constexpr std::array<std::string_view, 3> game_names{"joker", "mastermind", "magic-seven"};

enum class Language { english, german };
inline constexpr std::array<std::string_view, 2> language_names{"en", "de"};

enum class Theme { system, light, dark };
inline constexpr std::array<std::string_view, 3> theme_names{"system", "light", "dark"};

struct Settings {
  std::optional<Language> language{};  // the system's until the player chooses
  Theme theme = Theme::system;
  bool sound = false;
  bool codes_left = true;
  GameId game = GameId::joker;  // for an address that names none
  Euros stake = 10;
  bool operator==(const Settings&) const = default;
};

// The enumerator that has this name in its table of names.
template <class Enum, std::size_t Count>
constexpr std::optional<Enum> named(const std::array<std::string_view, Count>& names, std::string_view name) {
  for (std::size_t i = 0; i < Count; ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

// "de", or a tag with a region such as "de-at".
constexpr std::optional<Language> read_language(std::string_view tag) {
  return named<Language>(language_names, tag.substr(0, tag.find_first_of("-_")));
}

}  // namespace tippstube
