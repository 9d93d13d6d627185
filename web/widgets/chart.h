// Charts with labelled axes, values on pointing or tapping, and a table for screen readers.
// Series differ in their dashes or hatching as well as in colour.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "web/widgets/flow.h"

namespace tippstube::ui {

struct Axis {
  std::string label{};
  std::function<std::string(double)> format{};  // a whole number by default
  bool logarithmic = false;
  bool whole = true;     // no ticks between whole numbers
  double least_top = 0;  // a line chart reaches at least so far, since ticks below that would all read alike
};

struct Sample {
  double x = 0;
  double y = 0;
};

// As a line's colour: the text's own, for a goal or an exact value.
inline constexpr int ink_series = -1;

struct Line {
  std::string name{};  // a line without one is a faint backdrop, left out of legend, values and table
  std::vector<Sample> samples{};  // by rising x
  int colour = 0;                 // in the palette's series
  bool dashed = false;
  bool dots = false;    // a disc on each sample
  bool dotted = false;  // the line itself
};

struct LineChart {
  std::string id{};
  std::string name{};
  Axis x{};
  Axis y{};
  std::vector<Line> lines{};
  bool is_low = false;  // for a glance beside other things
};

struct Bars {
  std::string name{};
  std::vector<double> values{};  // one for each category
};

struct BarChart {
  std::string id{};
  std::string name{};
  std::string category_label{};
  std::vector<std::string> categories{};
  Axis y{};
  Bars bars{};
  Bars stacked{};                // optional: hatched, on top of the bars
  Bars marks{};                  // optional: a level across each bar, such as what was expected
  std::vector<double> widths{};  // optional: each bar's, as a share of the usual
  bool shows_gains = false;      // green above zero, as it is red below
};

void chart(Flow& flow, const LineChart& spec);
void chart(Flow& flow, const BarChart& spec);

}  // namespace tippstube::ui
