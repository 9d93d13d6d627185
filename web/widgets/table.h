#pragma once

#include <string>
#include <vector>

#include "web/widgets/flow.h"

namespace tippstube::ui {

// The first cell of each row is its header.
struct Table {
  std::string name{};
  std::vector<std::string> columns{};
  std::vector<std::vector<std::string>> rows{};
  int marked_row = -1;
  bool is_prose = false;  // the last column holds sentences, which wrap
};

void table(Flow& flow, const Table& spec);

// Twins without pixels that tile the rectangle: a picture's values for screen readers.
void table_twins(Ui& ui, Rect rect, const Table& spec);

}  // namespace tippstube::ui
