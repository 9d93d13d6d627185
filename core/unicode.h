#pragma once

#include <string>
#include <string_view>

namespace tippstube {

inline constexpr char32_t replacement_character = 0xFFFD;

// Malformed bytes become U+FFFD, so that they are refused rather than dropped.
std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);
std::string encode_utf8(char32_t character);

// A text file's bytes as UTF-8 without a byte order mark. UTF-16 is known by its mark or its zero bytes.
std::string file_as_utf8(std::string_view bytes);

}  // namespace tippstube
