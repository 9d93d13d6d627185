#include "web/devtools/recording/words.h"

#include <algorithm>
#include <charconv>

#include "core/base/unicode.h"

namespace tippstube {
namespace {

bool needs_escape(unsigned char byte) { return byte < ' ' || byte == 0x7F || byte == '\'' || byte == '\\'; }

// Starts behind the opening quote, and leaves `rest` behind the closing one.
std::optional<std::string> take_quoted(std::string_view& rest) {
  constexpr std::size_t escape_length = 4;  // \xNN
  std::string word;
  while (!rest.empty() && rest.front() != '\'') {
    const bool is_escape = rest.front() == '\\';
    auto byte = static_cast<unsigned char>(rest.front());
    if (is_escape) {
      if (rest.size() < escape_length || rest[1] != 'x') return std::nullopt;
      if (std::from_chars(&rest[2], &rest[2] + 2, byte, 16).ptr != &rest[2] + 2) return std::nullopt;
    }
    word += static_cast<char>(byte);
    rest.remove_prefix(is_escape ? escape_length : 1);
  }
  if (rest.empty()) return std::nullopt;
  rest.remove_prefix(1);
  return word;
}

}  // namespace

std::string as_word(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  const bool is_text = encode_utf8(decode_utf8(bytes)) == bytes;
  std::string word;
  for (const unsigned char byte : bytes) {
    if (needs_escape(byte) || (!is_text && byte > 0x7F)) {
      word += {'\\', 'x', digits[byte >> 4], digits[byte & 15]};
    } else {
      word += static_cast<char>(byte);
    }
  }
  return word.empty() || word.find_first_of(" \\") != std::string::npos ? "'" + word + "'" : word;
}

std::optional<std::vector<std::string>> read_words(std::string_view line) {
  std::vector<std::string> words;
  while (!line.empty()) {
    if (line.front() == ' ') {
      line.remove_prefix(1);
    } else if (line.front() == '\'') {
      line.remove_prefix(1);
      const auto word = take_quoted(line);
      if (!word) return std::nullopt;
      words.push_back(*word);
    } else {
      line.remove_prefix(words.emplace_back(line.substr(0, line.find(' '))).size());
    }
  }
  return words;
}

}  // namespace tippstube
