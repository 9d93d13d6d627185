#include "core/magic_seven/input.h"

#include "core/base/typed_text.h"

namespace tippstube::magic_seven {
namespace {

using Text = std::u32string_view;

std::u32string lower_case(std::u32string text) {
  for (char32_t& character : text) {
    if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
  }
  return text;
}

Text without_currency(Text text) {
  for (const Text name : {U"euros", U"euro", U"eur", U"€"}) {
    if (text.starts_with(name)) return trim_spaces(text.substr(name.size()));
    if (text.ends_with(name)) return trim_spaces(text.substr(0, text.size() - name.size()));
  }
  return text;
}

// Cuts off ",00", ".0" or ",-", and gives the decimal mark that it used, or 0.
char32_t cut_zero_cents(Text& text) {
  const std::size_t at = text.find_last_of(U".,");
  if (at == Text::npos) return 0;
  const Text cents = text.substr(at + 1);
  if (cents != U"0" && cents != U"00" && cents != U"-" && cents != U"--") return 0;
  const char32_t mark = text[at];
  text = text.substr(0, at);
  return mark;
}

// Groups of exactly three digits behind one kind of mark. "0.500" is half a euro, not five hundred.
std::optional<Euros> grouped_value(Text text, char32_t decimal_mark) {
  constexpr std::size_t group = 3;
  const std::size_t first = text.find_first_of(U"., '’");
  if (first == Text::npos) return digits_value(text);
  const char32_t mark = text[first];
  if (first == 0 || first > group || text.front() == '0' || mark == decimal_mark) return std::nullopt;
  std::u32string digits(text.substr(0, first));
  for (Text rest = text.substr(first); !rest.empty(); rest.remove_prefix(group + 1)) {
    if (rest.size() <= group || rest.front() != mark) return std::nullopt;
    digits += rest.substr(1, group);
  }
  return digits_value(digits);
}

}  // namespace

std::optional<Euros> read_stake(std::string_view text) {
  const auto tidy = tidy_input(text);
  if (!tidy) return std::nullopt;
  const std::u32string lower = lower_case(*tidy);
  Text amount = without_currency(lower);
  if (amount.starts_with('+')) amount.remove_prefix(1);
  const char32_t decimal_mark = cut_zero_cents(amount);
  return grouped_value(amount, decimal_mark);
}

std::optional<Field> read_field(std::string_view key) {
  const std::u32string lower = lower_case(tidy_input(key).value_or(U""));
  for (const Field field : fields) {
    if (lower.size() == 1 && lower.front() == static_cast<char32_t>(rule_of(field).key)) return field;
  }
  return std::nullopt;
}

std::string outcome_text(Outcome outcome) {
  const std::string first = std::to_string(outcome.first);
  return outcome.is_magic() ? first + "+" + std::to_string(outcome.second) : first;
}

std::optional<Outcome> read_outcome(std::string_view text) {
  for (const Outcome outcome : outcomes) {
    if (outcome_text(outcome) == text) return outcome;
  }
  return std::nullopt;
}

}  // namespace tippstube::magic_seven
