#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace tippstube {

// The enumerator that has this name in its table of names.
template <class Enum>
constexpr std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace tippstube
