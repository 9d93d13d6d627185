// Drops the options that fail on the bound by members, hundreds at a time.
//
// It gives the same bound as Members, which is quicker for a single guess. Nine in ten of a long list fail.
#pragma once

#include "core/mastermind/solver/option.h"
#include "core/mastermind/solver/scoring.h"

namespace tippstube::mastermind::solver {

class Sieve {
 public:
  Sieve(Shape shape, Watch& watch, Vectors vectors)
      : watch_(watch), kernels_(choose_kernels(shape.pegs, vectors)), table_(shape) {}

  // Members must pay for the codes, and the options must have been listed with this `branching`. Some that
  // fail may be left, where they are too few to be worth it.
  void sift(CodeTable& codes, int branching, Total limit, OptionQueue& options);

 private:
  void assign(CodeTable& codes);
  void raise_failing(std::span<Option> options, int branching, Total limit);

  Watch& watch_;
  Kernels kernels_;
  std::vector<Packed> guesses_;
  CodeTable table_;
  std::vector<Probe> probes_;
  std::vector<std::uint8_t> row_;
  std::vector<std::uint8_t> mutual_;
  std::vector<Plane> scratch_;
  std::vector<Counts> points_;
};

}  // namespace tippstube::mastermind::solver
