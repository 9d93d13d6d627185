// What every reader of typed or pasted text shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tippstube {

// In characters. Longer input is refused unread.
inline constexpr int max_input_length = 64;

constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

// Full-width forms become ASCII, every kind of space or line end a space, every dash a hyphen.
char32_t fold_character(char32_t character);

// The folded text without spaces around it; nothing if it is longer than max_input_length.
std::optional<std::u32string> tidy_input(std::string_view text);

std::u32string_view trim_spaces(std::u32string_view text);

// The value of a run of ASCII digits, or nothing. Values past 10^18 stay there: above every limit we have.
std::optional<std::int64_t> digits_value(std::u32string_view digits);
std::optional<std::int64_t> digits_value(std::string_view digits);

// Empty parts are kept, so that "1,,2" can be refused.
std::vector<std::string_view> split(std::string_view text, char separator);

// The first `length` characters and an ellipsis, for quoting input in a message.
std::string excerpt(std::string_view text, int length = 24);

}  // namespace tippstube
