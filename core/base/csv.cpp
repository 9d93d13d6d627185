#include "core/base/csv.h"

#include "core/base/number_text.h"
#include "core/base/typed_text.h"
#include "core/base/unicode.h"

namespace tippstube {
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

Csv& Csv::table(std::string title) {
  if (!only_table_ && !titles_.empty()) end_row();
  titles_.push_back(std::move(title));
  return *this;
}

Csv& Csv::add(std::string_view cell) {
  if (is_left_out()) return *this;
  if (row_is_open_) file_ += style_ == CsvStyle::decimal_comma ? ';' : ',';
  row_is_open_ = true;
  // LibreOffice splits at all three separators unless told otherwise, so 0,9 needs its quotes too.
  const std::string_view quote = cell.find_first_of("\",;\t\r\n") != std::string_view::npos ? "\"" : "";
  file_.append(quote).append(cell).append(quote);
  return *this;
}

Csv& Csv::text(std::string_view cell) {
  std::string written = looks_like_formula(cell) ? "'" : "";
  for (const char byte : cell) written.append(byte == '"' ? 2 : 1, byte);
  return add(written);
}

Csv& Csv::fixed_point(std::int64_t scaled, int places) {
  return add(fixed_point_text(scaled, places, {.decimal = style_ == CsvStyle::decimal_comma ? ',' : '.'}));
}

Csv& Csv::decimal(double value, int places) { return fixed_point(in_last_places(value, places), places); }

Csv& Csv::end_row() {
  if (!is_left_out()) file_ += "\r\n";
  row_is_open_ = false;
  return *this;
}

}  // namespace tippstube
