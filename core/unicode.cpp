#include "core/unicode.h"

// The checked half of utfcpp throws, and the web build has no exceptions. So text is mended before it is
// converted.
#include <utf8/unchecked.h>

#include <iterator>

namespace tippstube {
namespace {

constexpr bool is_leading_half(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
constexpr bool is_trailing_half(char16_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

void replace_lone_surrogates(std::u16string& units) {
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (is_leading_half(units[at]) && is_trailing_half(units[at + 1]))  // a string ends in a zero
      ++at;
    else if (is_leading_half(units[at]) || is_trailing_half(units[at]))
      units[at] = replacement_character;
  }
}

std::string utf16_as_utf8(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    units.push_back(big_endian ? first << 8 | second : second << 8 | first);
  }
  if (bytes.size() % 2 != 0) units.push_back(replacement_character);
  replace_lone_surrogates(units);
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace

std::u32string decode_utf8(std::string_view bytes) {
  std::string valid;
  utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid),
                                   replacement_character);
  std::u32string text;
  utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(text));
  return text;
}

std::string encode_utf8(char32_t character) { return encode_utf8(std::u32string_view(&character, 1)); }

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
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
