// Splits a set of codes by their answers to one guess after another.
#pragma once

#include <vector>

#include "core/mastermind/solver/scoring.h"

namespace tippstube::mastermind::solver {

// What a split costs, in the watch's units.
inline constexpr int work_per_split_code = 128;

class Partition {
 public:
  explicit Partition(Shape shape) : table_(shape), open_answers_(open_answers(shape)) {}

  // The codes must outlive their use here.
  void assign(Codes codes);
  Codes codes() const { return table_.codes(); }
  CodeTable& table() { return table_; }

  // The groups that the guess leaves open, smallest first, each in the order of the set. They are copies, and
  // last until the next call.
  std::span<const std::span<Packed>> split(Packed guess);

 private:
  CodeTable table_;
  std::vector<std::uint8_t> open_answers_;
  std::vector<std::uint8_t> answers_;
  std::vector<Packed> grouped_;
  std::vector<std::span<Packed>> groups_;
};

}  // namespace tippstube::mastermind::solver
