// Rates a position as well as the time allows: from group sizes, then by a narrow search, then by a full one.
#pragma once

#include <optional>

#include "core/mastermind/coach.h"
#include "core/mastermind/solver/miss_search.h"
#include "core/mastermind/solver/search.h"

namespace tippstube::mastermind::solver {

struct Appraisal {
  RatedGuess best{};
  std::optional<RatedGuess> played{};  // never below the best
};

class Appraiser {
 public:
  // With no more rows left, the misses are often within reach where the total is not.
  static constexpr int few_rows = 3;

  Appraiser(Shape shape, bool hard, Watch& watch)
      : shape_(shape),
        hard_(hard),
        watch_(watch),
        search_(shape, hard, watch),
        misses_(shape, hard, watch, search_.shortlist()) {}

  // Gives an answer even if no time is left.
  Appraisal appraise(Codes codes, std::optional<Code> played, double deadline);

  // Counts the misses with so many rows left, and makes the best guess the quickest of those that miss the
  // fewest. If that can't be proved in time, the appraisal comes back as it is.
  Appraisal mind_rows(const Appraisal& quickest, Codes codes, int rows, double deadline);

 private:
  Appraisal estimate(Codes codes, std::optional<Code> played);
  std::vector<Packed> guesses_to_estimate(Codes codes);
  std::vector<Packed> promising(Codes guesses, Codes codes, std::size_t count);
  Total estimate_total(Codes codes, Packed guess);
  bool refine(Appraisal& appraisal, Codes codes, Breadth breadth, Total at_most);
  RatedGuess quickest_missing(Codes codes, int rows, int misses, bool exact);

  Shape shape_;
  bool hard_;
  Watch& watch_;
  Search search_;
  MissSearch misses_;
};

}  // namespace tippstube::mastermind::solver
