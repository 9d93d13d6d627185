#include "core/calc/command.h"

#include "core/base/typed_text.h"

namespace tippstube::calc {

std::string quoted(std::string_view text) {
  return excerpt(text, max_input_length).insert(0, 1, '\'') + '\'';
}

Result<int, BadCall> read_number(const std::string& name, std::string_view text, int least, int most) {
  const std::optional<std::int64_t> value = digits_value(text);
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  return BadCall{name + " must be a number from " + std::to_string(least) + " to " + std::to_string(most) +
                 ", not " + calc::quoted(text)};
}

}  // namespace tippstube::calc
