#include "core/lab/csv.h"

#include <cmath>

#include "core/typed_text.h"
#include "core/unicode.h"

namespace tippstube::lab {
namespace {

// Some spreadsheets pass over leading spaces, or take full-width signs.
bool looks_like_formula(std::string_view cell) {
  for (const char32_t character : decode_utf8(cell)) {
    const char32_t folded = fold_character(character);
    if (folded != ' ') return std::u32string_view(U"=+-@").find(folded) != std::u32string_view::npos;
  }
  return false;
}

}  // namespace

Csv& Csv::add(std::string_view cell) {
  if (row_is_open_) file_ += style_ == CsvStyle::decimal_comma ? ';' : ',';
  row_is_open_ = true;
  file_ += cell;
  return *this;
}

Csv& Csv::text(std::string_view cell) {
  std::string written = looks_like_formula(cell) ? "'" : "";
  for (const char byte : cell) written.append(byte == '"' ? 2 : 1, byte);
  const bool needs_quotes = cell.find_first_of("\",;\t\r\n") != std::string_view::npos;
  return add(needs_quotes ? '"' + written + '"' : written);
}

Csv& Csv::fixed_point(std::int64_t scaled, int places) {
  std::string digits = std::to_string(std::abs(scaled));
  while (std::ssize(digits) <= places) digits.insert(0, 1, '0');
  if (places > 0) digits.insert(digits.size() - places, 1, style_ == CsvStyle::decimal_comma ? ',' : '.');
  return add(scaled < 0 ? '-' + digits : digits);
}

Csv& Csv::decimal(double value, int places) {
  for (int place = 0; place < places; ++place) value *= 10;
  return fixed_point(std::llround(value), places);
}

Csv& Csv::end_row() {
  file_ += "\r\n";
  row_is_open_ = false;
  return *this;
}

}  // namespace tippstube::lab
