#include "core/base/typed_text.h"

#include <algorithm>

#include "core/base/unicode.h"

namespace tippstube {
namespace {

constexpr std::size_t max_bytes_per_character = 4;

constexpr bool is_space(char32_t c) {
  return (c >= '\t' && c <= '\r') || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F ||
         c == 0x3000 || c == 0xFEFF;
}

}  // namespace

char32_t fold_character(char32_t character) {
  constexpr char32_t full_width_offset = 0xFF01 - '!';
  if (character >= 0xFF01 && character <= 0xFF5E) return character - full_width_offset;
  if (is_space(character)) return ' ';
  if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) return '-';
  return character;
}

std::u32string_view trim_spaces(std::u32string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::optional<std::u32string> tidy_input(std::string_view text) {
  if (text.size() > max_input_length * max_bytes_per_character) return std::nullopt;
  std::u32string folded = decode_utf8(text);
  if (folded.size() > max_input_length) return std::nullopt;
  for (char32_t& character : folded) character = fold_character(character);
  return std::u32string(trim_spaces(folded));
}

std::optional<std::int64_t> digits_value(std::u32string_view digits) {
  constexpr std::uint64_t ceiling = 1'000'000'000'000'000'000;
  if (digits.empty()) return std::nullopt;
  std::uint64_t value = 0;
  for (const char32_t digit : digits) {
    if (!is_digit(digit)) return std::nullopt;
    value = std::min(value * 10 + (digit - '0'), ceiling);
  }
  return static_cast<std::int64_t>(value);
}

std::optional<std::int64_t> digits_value(std::string_view digits) {
  return digits_value(decode_utf8(digits));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string excerpt(std::string_view text, int length) {
  const auto limit = static_cast<std::size_t>(length);
  std::u32string characters = decode_utf8(text.substr(0, (limit + 1) * max_bytes_per_character));
  for (char32_t& character : characters) character = std::max(character, U' ');
  if (characters.size() > limit) characters.replace(limit, std::u32string::npos, U"…");
  return encode_utf8(characters);
}

}  // namespace tippstube
