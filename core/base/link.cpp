#include "core/base/link.h"

#include <algorithm>
#include <array>

#include "core/base/typed_text.h"
#include "core/base/unicode.h"

namespace tippstube {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr int most_encodings = 3;  // of one link, by one forwarding service after another
// What a sentence or its markup puts around a link.
constexpr std::u32string_view punctuation = U" .,;:!?()[]<>\"'*_/\\“”„‘’«»…";

bool is_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

std::string lower_case(std::string text) {
  for (char& byte : text) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return text;
}

std::string tidied(std::string_view text) {
  std::u32string folded = decode_utf8(text);
  std::erase_if(folded, [](char32_t c) { return c == '\n' || c == '\r' || c == 0xAD || c == 0x200B; });
  for (char32_t& character : folded) character = fold_character(character);
  folded.erase(folded.find_last_not_of(punctuation) + 1);
  return lower_case(encode_utf8(trim_spaces(folded)));
}

std::string letters_of(std::string_view text) {
  std::string letters = tidied(text);
  std::erase_if(letters, [](char byte) { return !is_letter(byte) && !is_digit(byte); });
  return letters;
}

std::string find_place(std::string_view text, std::span<const std::string_view> places) {
  const auto found = std::ranges::find(places, letters_of(text), letters_of);
  return found == places.end() ? "" : std::string(*found);
}

// HTML and JSON have their own spellings of the ampersand, and two of them would start a fragment.
std::string with_plain_ampersands(std::string text) {
  for (const std::string_view spelling :
       {"\\u0026", "%26amp%3b", "&#38;", "&#038;", "&#x26;", "&amp;", "&amp%3b"}) {
    for (std::size_t at = lower_case(text).find(spelling); at != npos;
         at = lower_case(text).find(spelling, at))
      text.replace(at, spelling.size(), "&");
  }
  return text;
}

// Where ";name=", "?name=" or "&name=" begins.
std::size_t next_pair(std::string_view text, std::string_view separators) {
  for (std::size_t at = text.find_first_of(separators); at != npos;
       at = text.find_first_of(separators, at + 1)) {
    const std::size_t end =
        lower_case(std::string(text)).find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
    if (end != npos && end > at + 1 && text[end] == '=') return at;
  }
  return npos;
}

// Any text can be a seed, so it only loses what a tracker has put behind it.
bool is_seed(std::string_view name) { return name == "seed" || name == "run" || name == "puzzle"; }

class Mender {
 public:
  explicit Mender(std::span<const std::string_view> places) : places_(places) {}

  void read(const std::string& text, int encodings) {
    const std::size_t hash = std::min(text.find('#'), text.size());
    const std::string fragment = text.substr(std::min(hash + 1, text.size()));
    const std::size_t more = std::min(fragment.find_first_of("?&#"), fragment.size());
    take_place(percent_decoded(fragment.substr(0, more)));
    read_pairs(text.substr(0, hash), encodings);
    // Some editors put the query behind the fragment.
    if (more < fragment.size())
      read_pairs(fragment.substr(more + 1, fragment.find('#', more + 1) - more - 1), encodings);
  }

  MendedLink link;

 private:
  void take_place(const std::string& name) {
    if (!link.place.empty() || tidied(name).empty()) return;
    link.place = find_place(name, places_);
    link.unknown_place = link.place.empty() ? name : "";
  }

  void read_pairs(const std::string& text, int encodings) {
    for (const std::string_view pair : split(text, '&')) {
      const std::string decoded = percent_decoded(pair);
      const bool is_encoded_whole = pair.find('=') == npos && decoded != pair;
      if (is_encoded_whole && encodings < most_encodings) {
        read(with_plain_ampersands(decoded), encodings + 1);
      } else if (!pair.empty()) {
        const Parameter parameter = read_query(pair).front();
        add(tidied(parameter.name), parameter.value, encodings);
      }
    }
  }

  void add(std::string name, std::string value, int encodings) {
    name.erase(0, name.find_last_of("?;") + 1);
    if (const std::size_t hash = value.rfind('#'); hash != npos && link.place.empty()) {
      link.place = find_place(value.substr(hash + 1), places_);
      if (!link.place.empty()) value.erase(hash);
    }
    const std::size_t end =
        is_seed(name) ? std::min(value.find("?utm_"), value.find("?fbclid=")) : next_pair(value, ";?&");
    const std::string own = value.substr(0, end);
    link.query.push_back({name == "colors" ? "colours" : name, is_seed(name) ? own : tidied(own)});
    if (end != npos && encodings < max_pairs_in_a_value) read(value.substr(end + 1), encodings + 1);
  }

  static constexpr int max_pairs_in_a_value = 20;
  std::span<const std::string_view> places_;
};

// The last line of defence for the saved games: it errs on the side of a practice run.
bool mentions_practice(std::string text) {
  for (int round = 0; round < most_encodings; ++round) text = percent_decoded(text);
  text = lower_case(text);
  for (const std::string_view name : {"seed=", "draws="}) {
    for (std::size_t at = text.find(name); at != npos; at = text.find(name, at + 1)) {
      if (at == 0 || (!is_letter(text[at - 1]) && text[at - 1] != '_')) return true;
    }
  }
  return false;
}

}  // namespace

MendedLink mend_link(std::string_view text, std::span<const std::string_view> places) {
  if (text.size() > max_link_bytes)
    return {.is_too_long = true, .is_practice = mentions_practice(std::string(text))};
  text.remove_prefix(std::min(text.find_first_of("?#"), text.size()));
  Mender mender(places);
  mender.read(with_plain_ampersands(std::string(text.substr(text.starts_with('?') ? 1 : 0))), 0);
  const Query& query = mender.link.query;
  mender.link.is_practice =
      find_value(query, "seed") || find_value(query, "draws") || mentions_practice(std::string(text));
  return mender.link;
}

std::string_view find_link(std::string_view message) {
  for (std::size_t from = 0; from < message.size();) {
    const std::string_view word = message.substr(from, message.find_first_of(" \t\r\n<>\"", from) - from);
    if (word.find('=', word.find('?')) != npos) return word;
    from += word.size() + 1;
  }
  return {};
}

}  // namespace tippstube
