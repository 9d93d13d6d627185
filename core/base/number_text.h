// Writes numbers with the marks of a language or a file format, whatever the system's locale is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tippstube {

struct NumberMarks {
  char decimal = '.';
  std::string_view thousands{};
  std::string_view minus = "-";
};

// `scaled` counts in units of the last place.
std::string fixed_point_text(std::int64_t scaled, int places, const NumberMarks& marks);
// Rounds to such units.
std::int64_t in_last_places(double value, int places);

}  // namespace tippstube
