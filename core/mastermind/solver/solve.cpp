#include "core/mastermind/solver/solve.h"

#include "core/mastermind/solver/fitting.h"
#include "core/mastermind/solver/knuth.h"
#include "core/mastermind/solver/search.h"

namespace tippstube::mastermind::solver {
namespace {

std::optional<Choice> play_optimally(const Problem& problem, Codes codes, std::optional<Packed> first,
                                     Watch& watch) {
  if (codes.size() > max_optimal_candidates) return std::nullopt;
  Search search(problem.position.shape, problem.position.hard, watch, problem.cache_slots);
  const std::optional<Choice> choice =
      first ? Choice{*first, search.total_after(codes, *first, Breadth::full).value_or(0)}
            : search.best_guess(codes, Breadth::full);
  return search.is_cut_short() ? std::nullopt : choice;
}

}  // namespace

Result<Solution, Failure> solve(const Problem& problem, const JobControl& control) {
  const Position& position = problem.position;
  Watch watch(control);
  const std::vector<Packed> codes = fitting_codes(position.shape, position.turns, watch);
  if (codes.empty()) return Failure::no_candidates;
  std::optional<Packed> first;
  if (problem.next_guess) first = pack(*problem.next_guess);
  const std::optional<Choice> choice = problem.strategy == Strategy::knuth
                                           ? play_knuth(position.shape, position.hard, codes, first, watch)
                                           : play_optimally(problem, codes, first, watch);
  if (!choice) return watch.is_cancelled() ? Failure::cancelled : Failure::too_large;
  return Solution{static_cast<int>(codes.size()), unpack(position.shape, choice->guess), choice->total};
}

}  // namespace tippstube::mastermind::solver
