// A class's results, with a dot for each seat.
#pragma once

#include "web/widgets/chart.h"

namespace tippstube::classroom {

struct DotRow {
  std::string name;
  std::vector<double> values;  // by seat
  double pooled = 0;
  double exact = 0;
};

struct DotPlot {
  std::string name{};
  ui::Axis x{};
  std::function<std::string(double)> word_value{};
  std::vector<int> seats{};
  std::vector<DotRow> rows{};
  bool compares = false;  // the pooled with the exact value
};

void draw_dots(ui::Flow& flow, const DotPlot& spec);

}  // namespace tippstube::classroom
