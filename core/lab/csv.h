// Writes CSV that a spreadsheet opens with a double click: RFC 4180, in UTF-8 with a byte order mark.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tippstube::lab {

// A spreadsheet takes its marks from its region's settings, not from the file.
enum class CsvStyle {
  decimal_comma,  // "1,5";"2,5"
  decimal_point   // 1.5,2.5
};

class Csv {
 public:
  explicit Csv(CsvStyle style) : style_(style) {}

  // Text that a spreadsheet would run as a formula gets an apostrophe in front.
  Csv& text(std::string_view cell);
  Csv& number(std::int64_t value) { return fixed_point(value, 0); }
  // `scaled` counts in units of the last place.
  Csv& fixed_point(std::int64_t scaled, int places);
  Csv& decimal(double value, int places);
  Csv& end_row();

  const std::string& file() const { return file_; }

 private:
  Csv& add(std::string_view cell);

  CsvStyle style_;
  std::string file_ = "\uFEFF";
  bool row_is_open_ = false;
};

}  // namespace tippstube::lab
