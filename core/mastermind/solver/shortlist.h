// Looks one guess ahead: a quick bound for a set of codes, and the guesses that could beat a limit.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/families.h"
#include "core/mastermind/solver/option.h"
#include "core/mastermind/solver/scoring.h"
#include "core/mastermind/solver/size_model.h"
#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {

class Shortlist {
 public:
  enum class Among { candidates, others, all };
  static constexpr int any_late = max_tally;

  Shortlist(Shape shape, bool hard, Watch& watch, Vectors vectors = Vectors::widest, HashKey key = 0);

  // The most groups that one of the codes leaves open.
  int groups_by_candidates(Codes codes);
  // A bound for all first guesses that may win. It takes no scan of the other guesses.
  Total least_by_candidates(Codes codes);

  // `branching` is that of a set that holds this one. Only colours below `live_colours` may occur in the
  // codes. `by_members` is what groups_by_candidates gives, if that is known. A bound above `enough` may be
  // left unfound.
  Knowledge bound(Codes codes, int live_colours, int branching, std::optional<int> by_members, Total enough);

  // The most different answers, the win included, that one guess can get; or `least`, if that is more.
  int most_answers(Codes codes, int live_colours, int least = 0);

  // Fills the queue with the guesses that tell something and may stay below the limit. It may leave out those
  // after which more than `most_late` codes must take a fourth guess.
  void list(Codes codes, int live_colours, int branching, Total limit, Among among, OptionQueue& options,
            int most_late = any_late);

  // The given guesses that tell something.
  OptionQueue rank(Codes guesses, Codes codes);

  HashKey key() const { return key_; }
  const SizeModel& model() const { return model_; }

 private:
  struct Listing {
    Codes codes;
    int branching;
    Total limit;
    Among among;
    OptionQueue& options;
    int most_late = any_late;
    int by_members = branching;  // see branching_by_members
    std::optional<Symmetry> symmetry{};
    bool needs_all = false;  // of the guesses that are rated
  };

  Families& families(int live_colours);
  const Outlook& look_at_families(const Block& heads, bool may_win, int branching);
  const LargeCounts& totals_of_families(const Block& heads, int branching);
  Total least_by_families(int live_colours, int branching);
  // The blocks of guesses that hold a hopeful family.
  void visit_blocks(int live_colours, auto hopeful_families, auto visit);
  int groups_by_any_guess(int live_colours, int least, int enough);

  void begin(const Listing& listing);
  void list_by_symmetry(Listing& listing);
  LaneSet hopeful_lanes(const Outlook& outlook, const Listing& listing) const;
  bool is_needed(const Block& guesses, int lane, Listing& listing);
  void offer(Packed guess, Total least, const auto& sizes, int lane, const Listing& listing);
  void rate_few(const Block& guesses, Listing& listing);
  void rate_many(const Block& guesses, Listing& listing);
  void rate_each(Codes guesses, Listing& listing);

  Shape shape_;
  bool hard_;
  HashKey key_;
  Watch& watch_;
  GroupCounter counter_;
  SizeModel model_;
  std::array<std::unique_ptr<Families>, max_colours> families_;  // by live colours
  CodeTable table_;
  std::vector<Probe> probes_;
  Outlook outlook_{};
  LargeCounts totals_{};
};

}  // namespace tippstube::mastermind::solver
