#include "core/base/unicode.h"

// The checked half of utfcpp throws, and the web build has no exceptions. So text is mended before it is
// converted.
#include <utf8/unchecked.h>

#include <iterator>

namespace tippstube {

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

}  // namespace tippstube
