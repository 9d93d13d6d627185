// Branch and bound for the fewest guesses, summed over a set of codes.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <utility>

#include "core/mastermind/solver/cache.h"
#include "core/mastermind/solver/choice.h"
#include "core/mastermind/solver/members.h"
#include "core/mastermind/solver/partition.h"
#include "core/mastermind/solver/sieve.h"

namespace tippstube::mastermind::solver {

class Crew;

// A narrow search tries only the most promising guesses. Its totals can be reached, but may not be the least.
enum class Breadth { narrow, full };

class Search {
 public:
  // How many guesses a narrow search tries for the move asked about. Later it tries only the most promising.
  static constexpr std::size_t usual_width = 16;

  Search(Shape shape, bool hard, Watch& watch, std::size_t cache_slots = Cache::default_max_slots,
         Vectors vectors = Vectors::widest, HashKey key = 0);
  // For another thread. It shares the cache.
  Search(const Search& leader, Watch& watch);

  // Of equally good guesses one that may win, then the lowest. Only totals up to `at_most` are looked for.
  // A search that is cut short gives the best so far, if any.
  std::optional<Choice> best_guess(Codes codes, Breadth breadth, Total at_most = no_limit - 1);
  // The best of so many by a narrow search. It means nothing once the search is cut short.
  std::optional<Packed> promising_guess(Codes codes, std::size_t width);

  // With best play after the guess. Nothing if the search is cut short.
  std::optional<Total> total_after(Codes codes, Packed guess, Breadth breadth);

  // The least total if it is below the limit, otherwise a bound that is not. It means nothing once the search
  // is cut short.
  Total least(Codes codes, Total limit);
  Total least_after(Codes codes, Packed guess, Total limit);
  // A guess with the least total, which must be given. It spares best_guess's look at all that may be as
  // good.
  std::optional<Packed> guess_reaching(Codes codes, Total total);

  bool is_cut_short() const { return watch_.is_stopped(); }
  // The search goes on then, only slower.
  Shape shape() const { return shape_; }
  bool is_hard() const { return hard_; }
  Shortlist& shortlist() { return shortlist_; }
  Watch& watch() { return watch_; }
  Cache& cache() { return *cache_; }

  void lead(Crew* crew) { crew_ = crew; }
  // One that is not at work already.
  Crew* free_crew() const;

 private:
  struct Group {
    std::span<Packed> codes{};
    Knowledge known{};
    std::optional<int> by_members{};  // the most groups that one of its codes leaves open
    StandardForm form{};

    // Gives the rise of the bound.
    Total learn(const Knowledge& knowledge) {
      known.branching = std::min(known.branching, knowledge.branching);
      if (!says_more(knowledge, known)) return 0;
      known.exact = knowledge.exact;
      return knowledge.least - std::exchange(known.least, knowledge.least);
    }
  };

  // The working space of one depth.
  struct Level {
    Partition partition;
    Members members;
    OptionQueue options{};
    std::vector<Group> groups{};
  };

  Level& enter(int depth, Codes codes);
  bool is_narrow(Codes codes) const;
  OptionQueue& list_first_options(Codes codes, Total at_most);
  Total try_guess(const Option& option, int branching, Total limit, int depth);
  Total form_groups(Level& level, int branching, const Members::ByAnswer* by_members);
  Total look_at(Group& group, Total wanted);
  Total raise(Group& group, Total wanted, int depth);
  Total raise_evenly(std::span<Group> groups, Total lacking, int depth);
  Total try_options(const Group& group, Shortlist::Among among, Total limit, int depth);
  Total try_together(Crew& crew, const Group& group, Total limit, int depth);

  Shape shape_;
  bool hard_;
  Vectors vectors_;
  Watch& watch_;
  Breadth breadth_ = Breadth::full;
  Shortlist shortlist_;
  Sieve sieve_;
  std::shared_ptr<Cache> cache_;
  Crew* crew_ = nullptr;
  std::deque<Level> levels_;
};

}  // namespace tippstube::mastermind::solver
