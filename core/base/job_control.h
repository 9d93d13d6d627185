#pragma once

#include <functional>

namespace tippstube {

// What a long calculation needs from outside, since core has neither a clock nor threads.
struct JobControl {
  // Takes the share done, 0 to 1, and says whether to go on. Called at least every few milliseconds.
  std::function<bool(double)> report = [](double) { return true; };
  // Since the job began. By default time stands still, so a budget never runs out.
  std::function<double()> seconds = [] { return 0.0; };
  // Calls `work` with each number below `count`, side by side, and returns when all have. Number 0 stays on
  // the caller's thread, and the others may ask for `seconds`. Without it, there is one thread.
  std::function<void(int count, const std::function<void(int)>& work)> together = {};
};

// For one of several steps, each with a budget of its own. `whole` must outlast it.
inline std::function<double()> seconds_from_now(const JobControl& whole) {
  return [&whole, start = whole.seconds()] { return whole.seconds() - start; };
}

}  // namespace tippstube
