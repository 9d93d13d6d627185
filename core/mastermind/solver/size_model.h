// A guess at the total of a set from its size alone. It orders the search, and stands in where none is
// possible.
#pragma once

#include <vector>

#include "core/mastermind/solver/scoring.h"

namespace tippstube::mastermind::solver {

// Draws with a fixed seed, so results repeat. Gives all of the codes if they are no more than `count`.
std::vector<Packed> sample(Codes codes, std::size_t count);
// The same, from all codes of the shape.
std::vector<Packed> sample(Shape shape, std::size_t count);

class SizeModel {
 public:
  SizeModel(Shape shape, GroupCounter& counter);

  float total(int codes) const {
    return codes < std::ssize(small_totals_) ? small_totals_[codes] : work_out(codes);
  }

 private:
  float work_out(int codes) const;

  double information_per_guess_;
  std::vector<float> small_totals_;
};

}  // namespace tippstube::mastermind::solver
