#include "core/base/query.h"

#include "core/base/typed_text.h"

namespace tippstube {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

std::size_t hex_value(char digit) {
  return hex_digits.find(digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit);
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    if (is_letter || is_digit(byte) || byte == '-' || byte == '.' || byte == '_' || byte == ',') {
      encoded += static_cast<char>(byte);
    } else {
      encoded += {'%', hex_digits[byte >> 4], hex_digits[byte & 0xF]};
    }
  }
  return encoded;
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '%' && at + 2 < text.size() && hex_value(text[at + 1]) < hex_digits.size() &&
        hex_value(text[at + 2]) < hex_digits.size()) {
      decoded += static_cast<char>(hex_value(text[at + 1]) << 4 | hex_value(text[at + 2]));
      at += 2;
    } else {
      decoded += text[at] == '+' ? ' ' : text[at];
    }
  }
  return decoded;
}

Query read_query(std::string_view text) {
  Query query;
  for (const std::string_view pair : split(text, '&')) {
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    const std::string_view value = equals == std::string_view::npos ? "" : pair.substr(equals + 1);
    query.push_back({percent_decoded(pair.substr(0, equals)), percent_decoded(value)});
  }
  return query;
}

std::string query_text(const Query& query) {
  std::string text;
  for (const auto& [name, value] : query)
    text += (text.empty() ? "" : "&") + percent_encoded(name) + "=" + percent_encoded(value);
  return text;
}

std::optional<std::string> find_value(const Query& query, std::string_view name) {
  for (auto parameter = query.rbegin(); parameter != query.rend(); ++parameter) {
    if (parameter->name == name) return parameter->value;
  }
  return std::nullopt;
}

}  // namespace tippstube
