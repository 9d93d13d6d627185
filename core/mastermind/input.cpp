#include "core/mastermind/input.h"

#include <algorithm>

#include "core/base/typed_text.h"

namespace tippstube::mastermind {

std::optional<int> read_colour(Shape shape, char32_t character) {
  for (int colour = 0; colour < shape.colours; ++colour) {
    if (character == static_cast<char32_t>(colour_digit(colour))) return colour;
  }
  return std::nullopt;
}

Result<Code, GuessRefusal> read_code(Shape shape, std::string_view text) {
  auto digits = tidy_input(text);
  if (!digits) return GuessRefusal{GuessRefusal::Cause::too_long};
  std::erase_if(*digits, is_separator);
  for (const char32_t digit : *digits) {
    if (!read_colour(shape, digit)) return GuessRefusal{GuessRefusal::Cause::not_a_colour, digit};
  }
  if (std::ssize(*digits) < shape.pegs) return GuessRefusal{GuessRefusal::Cause::too_short};
  if (std::ssize(*digits) > shape.pegs) return GuessRefusal{GuessRefusal::Cause::too_long};
  Code code;
  for (const char32_t digit : *digits) {
    if (!shape.repeats && std::ranges::count(*digits, digit) > 1)
      return GuessRefusal{GuessRefusal::Cause::repeated_colour, digit};
    code.push_back(*read_colour(shape, digit));
  }
  return code;
}

}  // namespace tippstube::mastermind
