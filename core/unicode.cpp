#include "core/unicode.h"

#include <array>
#include <bit>

namespace tippstube {
namespace {

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

char32_t take_utf8(std::string_view& bytes) {
  constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement_character;
  char32_t character = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (bytes.empty() || (bytes.front() & 0xC0) != 0x80) return replacement_character;
    character = character << 6 | (bytes.front() & 0x3F);
    bytes.remove_prefix(1);
  }
  const bool valid =
      character >= least_for_length[length] && character <= 0x10FFFF && !is_surrogate(character);
  return valid ? character : replacement_character;
}

std::string utf16_as_utf8(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::u32string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const char32_t unit = unit_at(at);
    if (unit >> 10 == 0xD800 >> 10 && at + 3 < bytes.size() && unit_at(at + 2) >> 10 == 0xDC00 >> 10) {
      at += 2;
      text.push_back(0x10000 + ((unit & 0x3FF) << 10 | (unit_at(at) & 0x3FF)));
    } else {
      text.push_back(is_surrogate(unit) ? replacement_character : unit);
    }
  }
  if (bytes.size() % 2 != 0) text.push_back(replacement_character);
  return encode_utf8(text);
}

}  // namespace

std::u32string decode_utf8(std::string_view bytes) {
  std::u32string text;
  while (!bytes.empty()) text.push_back(take_utf8(bytes));
  return text;
}

std::string encode_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int followers = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  std::string bytes{static_cast<char>((0xFF80U >> followers) | (character >> (6 * followers)))};
  for (int i = followers - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
  return bytes;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) bytes += encode_utf8(character);
  return bytes;
}

std::string file_as_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.starts_with("\xFF\xFE")) return utf16_as_utf8(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return utf16_as_utf8(bytes.substr(2), true);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return utf16_as_utf8(bytes, bytes[0] == 0);
  return std::string(bytes);
}

}  // namespace tippstube
