// Writes CSV that a spreadsheet opens with a double click: RFC 4180, in UTF-8 with a byte order mark.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tippstube {

// A spreadsheet takes its marks from its region's settings, not from the file.
enum class CsvStyle {
  decimal_comma,  // "1,5";"2,5"
  decimal_point   // 1.5,2.5
};

class Csv {
 public:
  explicit Csv(CsvStyle style) : style_(style) {}
  // Keeps only the table with that index, so that the file has one header row.
  Csv(CsvStyle style, std::size_t only_table) : style_(style), only_table_(only_table) {}

  // Begins a table, after an empty row if the file holds another. The title is not written.
  Csv& table(std::string title);
  const std::vector<std::string>& titles() const { return titles_; }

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
  bool is_left_out() const { return only_table_ && *only_table_ + 1 != titles_.size(); }

  CsvStyle style_;
  std::optional<std::size_t> only_table_;
  std::vector<std::string> titles_;
  std::string file_ = "\uFEFF";
  bool row_is_open_ = false;
};

}  // namespace tippstube
