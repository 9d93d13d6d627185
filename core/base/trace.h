#pragma once

#include <cstdint>
#include <vector>

namespace tippstube {

struct TracePoint {
  std::int64_t round = 0;
  std::int64_t value = 0;
  bool operator==(const TracePoint&) const = default;
};

// A value over rounds whose number isn't known ahead, in bounded memory: whenever the trace is full,
// every second point is dropped and the stride doubles.
class Trace {
 public:
  static constexpr std::size_t max_points = 257;

  explicit Trace(std::int64_t first_value) : points_{{0, first_value}} {}

  // For the rounds 1, 2, 3 and so on.
  void note(TracePoint point) {
    if (point.round != points_.back().round + stride_) return;
    points_.push_back(point);
    if (points_.size() < max_points) return;
    for (std::size_t i = 1; 2 * i < max_points; ++i) points_[i] = points_[2 * i];
    points_.resize(max_points / 2 + 1);
    stride_ *= 2;
  }

  std::vector<TracePoint> ending_at(TracePoint last) const {
    std::vector<TracePoint> all = points_;
    if (all.back().round != last.round) all.push_back(last);
    return all;
  }

 private:
  std::vector<TracePoint> points_;
  std::int64_t stride_ = 1;
};

}  // namespace tippstube
