// Branch and bound for the fewest guesses, summed over a set of codes.
#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "core/mastermind/solver/cache.h"
#include "core/mastermind/solver/partition.h"
#include "core/mastermind/solver/shortlist.h"

namespace tippstube::mastermind::solver {

struct Choice {
  Packed guess = 0;
  Total total = 0;
};

// A narrow search tries only the most promising guesses. Its totals can be reached, but may not be the least.
enum class Breadth { narrow, full };

class Search {
 public:
  Search(Shape shape, bool hard, Watch& watch, std::size_t cache_slots = Cache::default_max_slots);

  // Of equally good guesses one that may win, then the lowest. Only totals up to `at_most` are looked for.
  // A search that is cut short gives the best so far, if any.
  std::optional<Choice> best_guess(Codes codes, Breadth breadth, Total at_most = no_limit - 1);

  // With best play after the guess. Nothing if the search is cut short.
  std::optional<Total> total_after(Codes codes, Packed guess, Breadth breadth);

  bool is_cut_short() const { return watch_.is_stopped() || is_out_of_memory(); }
  bool is_out_of_memory() const { return cache_.is_full(); }
  Shortlist& shortlist() { return shortlist_; }

 private:
  struct Group {
    std::span<Packed> codes{};
    StandardForm form{};
    Knowledge known{};
    bool is_new = true;  // only its size has gone into the bound

    // Gives the change of the bound.
    Total learn(const Knowledge& knowledge) {
      is_new = false;
      return knowledge.least - std::exchange(known, knowledge).least;
    }
  };

  // The working space of one depth.
  struct Level {
    Partition partition;
    OptionQueue options{};
    std::vector<Group> groups{};
  };

  Level& enter(int depth, Codes codes);
  bool is_narrow(Codes codes) const;
  Total recall(Group& group);
  Total bound(Group& group);
  Total raise(Group& group, Total wanted, int depth);
  Total raise_evenly(std::span<Group> groups, Total lacking, int depth);
  Total try_options(const Group& group, Shortlist::Among among, Total limit, int depth);
  Total try_guess(Packed guess, int branching, Total limit, int depth);

  Shape shape_;
  bool hard_;
  Watch& watch_;
  Breadth breadth_ = Breadth::full;
  Shortlist shortlist_;
  Cache cache_;
  std::deque<Level> levels_;
};

}  // namespace tippstube::mastermind::solver
