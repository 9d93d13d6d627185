#include "core/base/link_reader.h"

namespace tippstube {

std::string listed(std::span<const std::string_view> names) {
  std::string all;
  for (const std::string_view name : names) all.append(all.empty() ? "" : ", ").append(name);
  return all;
}

std::string range_text(int least, int most) { return std::to_string(least) + "–" + std::to_string(most); }

std::optional<int> number_within(std::string_view text, int least, int most) {
  const auto value = digits_value(text);
  if (!value || *value < least || *value > most) return std::nullopt;
  return static_cast<int>(*value);
}

std::optional<int> LinkReader::number(std::string_view name, int least, int most) {
  return take(
      name, [=](std::string_view text) { return number_within(text, least, most); }, range_text(least, most));
}

Draws read_script(std::string_view draws, int bound,
                  const std::function<std::optional<int>(std::string_view)>& read_one) {
  Script script{bound};
  for (const std::string_view text : split(draws, ',')) {
    const std::optional<int> draw = read_one(text);
    if (!draw) return excerpt(text);
    script.draws.push_back(*draw);
  }
  return script;
}

}  // namespace tippstube
