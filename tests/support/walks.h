// What the sweeps go over: the tour's routes, and a walk through each registered place that nobody has to
// write.
#pragma once

#include "tests/support/tour.h"

namespace tippstube {

using Visit = std::function<void(Driver&, const std::string& step)>;

struct Walk {
  std::string name;
  // Calls `visit` at the start and after each step, up to so many steps.
  std::function<void(int steps, const Environment&, const Visit& visit)> take_until;

  void take(const Environment& window, const Visit& visit) const {
    take_until(std::numeric_limits<int>::max(), window, visit);
  }
};

std::vector<Walk> walks(const App& played = app());

// One for each place. It presses every control that it comes across, once.
std::vector<Walk> explorations(const App& played);

// Siblings such as the digits differ only in their last character, and one stands for all.
std::string family_of(const std::string& id);

// The place and the titles of the open panels.
std::string whereabouts(Driver& driver);

}  // namespace tippstube
