#include "core/joker/link.h"

#include "core/joker/input.h"

namespace tippstube::joker {

Rules read_rules(LinkReader& link, Rules rules) {
  const auto read_length = [](std::string_view text) {
    const auto digits = number_within(text, short_length, long_length);
    return digits && is_valid_length(*digits) ? digits : std::nullopt;
  };
  const std::string lengths = std::to_string(short_length) + ", " + std::to_string(long_length);
  return {link.choice<Mode>("mode", mode_names).value_or(rules.mode),
          link.take("digits", read_length, lengths).value_or(rules.digits)};
}

Query parts_of(Rules rules) {
  return {{"mode", std::string(mode_names[static_cast<int>(rules.mode)])},
          {"digits", std::to_string(rules.digits)}};
}

Draws read_draws(const Query& link, std::string_view draws) {
  LinkReader reader(link);
  const Rules rules = read_rules(reader, {});
  return read_script(draws, number_count(rules), [rules](std::string_view text) {
    const auto number = read_tip(rules, text);
    return number ? std::optional(*number) : std::nullopt;
  });
}

}  // namespace tippstube::joker
