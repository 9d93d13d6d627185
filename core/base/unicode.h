#pragma once

#include <string>
#include <string_view>

namespace tippstube {

inline constexpr char32_t replacement_character = 0xFFFD;

// Malformed bytes become U+FFFD, so that they are refused rather than dropped.
std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);
std::string encode_utf8(char32_t character);

}  // namespace tippstube
