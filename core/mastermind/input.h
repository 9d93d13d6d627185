#pragma once

#include <optional>
#include <string_view>

#include "core/base/result.h"
#include "core/mastermind/rules.h"

namespace tippstube::mastermind {

struct GuessRefusal {
  enum class Cause { too_short, too_long, not_a_colour, repeated_colour, ruled_out, board_full, game_over };
  Cause cause = Cause::too_short;
  char32_t character = 0;  // for not_a_colour and repeated_colour
  int row = 0;             // for ruled_out, from 0
  bool operator==(const GuessRefusal&) const = default;
};

constexpr bool is_separator(char32_t character) {
  return character == ' ' || character == ',' || character == '-';
}

std::optional<int> read_colour(Shape shape, char32_t character);

// Digits, with or without separators between them.
Result<Code, GuessRefusal> read_code(Shape shape, std::string_view text);

}  // namespace tippstube::mastermind
