#pragma once

#include <string_view>

namespace tippstube {

// A bit for each of {0} to {9} in the text.
constexpr unsigned placeholders_in(std::string_view text) {
  unsigned found = 0;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
    found |= 1U << (text[at + 1] - '0');
  return found;
}

constexpr bool is_translated(std::string_view english, std::string_view german) {
  return !english.empty() && !german.empty() && placeholders_in(english) == placeholders_in(german);
}

// Never defined: a phrase that reaches it does not compile.
void phrase_lacks_a_language_or_a_placeholder();

// Both languages stand side by side, so neither can be forgotten.
struct Phrase {
  const char* english;
  const char* german;

  consteval Phrase(const char* in_english, const char* in_german) : english(in_english), german(in_german) {
    if (!is_translated(english, german)) phrase_lacks_a_language_or_a_placeholder();
  }
};

// {0} is the count.
struct Plural {
  Phrase one;
  Phrase many;
};

}  // namespace tippstube
