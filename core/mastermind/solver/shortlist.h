// Looks one guess ahead: a quick bound for a set of codes, and the guesses that could beat a limit.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/scoring.h"
#include "core/mastermind/solver/size_model.h"

namespace tippstube::mastermind::solver {

struct Option {
  Packed guess = 0;
  float estimate = 0;
  Total least : 31 = 0;
  bool may_win : 1 = false;
};

// Hands out the most promising option first. A heap, since most searches want only the first few.
class OptionQueue {
 public:
  void clear() { options_.clear(); }
  void push(const Option& option) {
    options_.push_back(option);
    std::push_heap(options_.begin(), options_.end(), IsLessPromising{});
  }
  Option pop() {
    std::pop_heap(options_.begin(), options_.end(), IsLessPromising{});
    const Option option = options_.back();
    options_.pop_back();
    return option;
  }
  std::size_t size() const { return options_.size(); }

 private:
  struct IsLessPromising {
    bool operator()(const Option& one, const Option& other) const {
      return one.estimate != other.estimate ? one.estimate > other.estimate : one.guess > other.guess;
    }
  };

  std::vector<Option> options_;
};

class Shortlist {
 public:
  enum class Among { candidates, others, all };

  Shortlist(Shape shape, bool hard, Watch& watch);

  // A bound for all first guesses that may win. It takes no scan of the other guesses.
  Total least_by_candidates(Codes codes);

  // `branching` is that of a set that holds this one. Only colours below `live_colours` may occur in the
  // codes.
  Knowledge bound(Codes codes, int live_colours, int branching);

  // The most different answers, the win included, that one guess can get.
  int most_answers(Codes codes, int live_colours);

  // Fills the queue with the guesses that tell something and may stay below the limit.
  void list(Codes codes, int live_colours, int branching, Total limit, Among among, OptionQueue& options);

  // The given guesses that tell something.
  OptionQueue rank(Codes guesses, Codes codes);

  const SizeModel& model() const { return model_; }

 private:
  struct AllGuesses {
    std::vector<Packed> guesses;
    CodeTable table;
  };

  CodeTable& all_guesses(int live_colours);
  void choose_guesses(Codes codes, int live_colours, Total limit, Among among);
  void rate_chosen(Codes codes, int branching, Total limit, Among among, OptionQueue& options);

  Shape shape_;
  bool hard_;
  Watch& watch_;
  GroupCounter counter_;
  SizeModel model_;
  std::array<std::unique_ptr<AllGuesses>, max_colours> all_guesses_;  // by live colours
  CodeTable table_;
  std::vector<Probe> probes_;
  std::vector<Packed> chosen_;
  std::vector<Total> least_totals_;
};

}  // namespace tippstube::mastermind::solver
