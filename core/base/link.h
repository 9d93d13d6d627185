// An address as its sender meant it, whatever chat apps, mail and learning platforms have done to it since.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/base/query.h"

namespace tippstube {

inline constexpr std::size_t max_link_bytes = 8'000;

struct MendedLink {
  Query query{};        // names in lower case; values too, and trimmed, except for seeds
  std::string place{};  // one of the known ones, or empty
  std::string unknown_place{};
  bool is_too_long = false;  // then nothing else was read, except for this:
  bool is_practice = false;  // it holds seed or draws, in whatever state
};

// Anything before the question mark is passed over, so a whole link will do.
MendedLink mend_link(std::string_view text, std::span<const std::string_view> places);

// The first word of a message that has a query; empty if there is none.
std::string_view find_link(std::string_view message);

}  // namespace tippstube
