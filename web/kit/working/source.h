// Where each figure comes from: its tree of chances, built from the rules and put into words.
#pragma once

#include <functional>

#include "core/base/tree.h"
#include "web/text/locale.h"

namespace tippstube::working {

enum class Unit { euros, chance, count };

struct Working {
  std::string setting{};
  Tree tree{};
  std::string event{};       // what the marked paths have in common
  std::string value_name{};  // empty if the paths have no values
  Unit unit = Unit::euros;
  std::string conclusion{};
  std::string choice{};  // what the options differ in
  std::vector<std::string> options{};

  Working without_values() const { return {setting, tree, event}; }
};

// It is only worked out when it is opened.
struct Source {
  std::function<Working(const Locale&, int option)> make;
  int first_option = 0;
};

}  // namespace tippstube::working
