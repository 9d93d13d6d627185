#pragma once

#include <chrono>
#include <vector>

namespace tippstube {

// How long something took, the latest times that it was done.
struct Timings {
  static constexpr std::size_t most = 240;

  std::vector<float> milliseconds{};

  void add_since(std::chrono::steady_clock::time_point began) {
    if (milliseconds.size() == most) milliseconds.erase(milliseconds.begin());
    const std::chrono::duration<float, std::milli> time = std::chrono::steady_clock::now() - began;
    milliseconds.push_back(time.count());
  }
};

}  // namespace tippstube
