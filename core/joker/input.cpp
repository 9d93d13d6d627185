#include "core/joker/input.h"

#include "core/base/typed_text.h"

namespace tippstube::joker {

Result<int, TipRefusal> read_tip(Rules rules, std::string_view text) {
  auto digits = tidy_input(text);
  if (!digits) return TipRefusal::too_long;
  if (digits->empty()) return TipRefusal::empty;
  const bool negative = digits->starts_with('-');
  if (negative || digits->starts_with('+')) digits->erase(0, 1);
  std::erase(*digits, U' ');
  const auto value = digits_value(*digits);
  if (!value) return TipRefusal::not_a_number;
  if (negative) return TipRefusal::negative;
  if (*value >= number_count(rules)) return TipRefusal::too_large;
  return static_cast<int>(*value);
}

}  // namespace tippstube::joker
