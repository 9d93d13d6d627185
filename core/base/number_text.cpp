#include "core/base/number_text.h"

#include <cmath>

namespace tippstube {

std::string fixed_point_text(std::int64_t scaled, int places, const NumberMarks& marks) {
  std::string digits = std::to_string(scaled).substr(scaled < 0 ? 1 : 0);
  while (std::ssize(digits) <= places) digits.insert(0, 1, '0');
  auto whole = std::ssize(digits) - places;
  if (places > 0) digits.insert(whole, 1, marks.decimal);
  while ((whole -= 3) > 0) digits.insert(whole, marks.thousands);
  if (scaled < 0) digits.insert(0, marks.minus);
  return digits;
}

std::int64_t in_last_places(double value, int places) {
  for (int place = 0; place < places; ++place) value *= 10;
  return std::llround(value);
}

}  // namespace tippstube
