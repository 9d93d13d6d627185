#include "core/mastermind/solver/appraiser.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {
namespace {

// An estimate takes many guesses over a few codes, then the best of them over many codes.
constexpr std::size_t sampled_guesses = 512;
constexpr std::size_t first_round_codes = 1000;
constexpr std::size_t finalists = tile_size;
constexpr std::size_t final_round_codes = 32768;

// Of the time for a position. What a narrow search can't rate in it, a full one won't prove in the rest.
constexpr double narrow_share = 0.6;

// Estimates may cross; a played guess that looks better is the best one found.
void keep_in_order(Appraisal& appraisal) {
  if (!appraisal.played || appraisal.played->total >= appraisal.best.total) return;
  appraisal.best = {appraisal.played->guess, appraisal.played->total, false};
}

}  // namespace

Appraisal Appraiser::appraise(Codes codes, std::optional<Code> played, double deadline) {
  if (codes.size() == 1) {
    Appraisal last{{unpack(shape_, codes.front()), 1, true}};
    if (played) last.played = {*played, *played == last.best.guess ? 1 : 2, true};
    return last;
  }
  watch_.run_until(Watch::forever);
  Appraisal appraisal = estimate(codes, played);
  const double now = watch_.seconds();
  watch_.run_until(now + (deadline - now) * narrow_share);
  if (!refine(appraisal, codes, Breadth::narrow, no_limit - 1)) return appraisal;
  watch_.run_until(deadline);
  refine(appraisal, codes, Breadth::full, static_cast<Total>(appraisal.best.total));
  return appraisal;
}

std::vector<Packed> Appraiser::promising(Codes guesses, Codes codes, std::size_t count) {
  OptionQueue options = search_.shortlist().rank(guesses, codes);
  std::vector<Packed> best(std::min(count, options.size()));
  for (Packed& guess : best) guess = options.pop().guess;
  return best;
}

std::vector<Packed> Appraiser::guesses_to_estimate(Codes codes) {
  if (std::ssize(codes) == code_count(shape_)) return opening_guesses(shape_, watch_);
  std::vector<Packed> guesses = sample(codes, sampled_guesses);
  if (hard_) return guesses;
  const std::vector<Packed> others = sample(shape_, sampled_guesses);
  guesses.insert(guesses.end(), others.begin(), others.end());
  return guesses;
}

Total Appraiser::estimate_total(Codes codes, Packed guess) {
  const std::vector<Packed> some = sample(codes, final_round_codes);
  const double scale = static_cast<double>(codes.size()) / static_cast<double>(some.size());
  Partition partition(shape_);
  partition.assign(some);
  auto total = static_cast<double>(codes.size());
  for (const Codes group : partition.split(guess))
    total += search_.shortlist().model().total(
        static_cast<int>(std::lround(static_cast<double>(group.size()) * scale)));
  return static_cast<Total>(std::lround(total));
}

Appraisal Appraiser::estimate(Codes codes, std::optional<Code> played) {
  std::vector<Packed> guesses =
      promising(guesses_to_estimate(codes), sample(codes, first_round_codes), finalists);
  if (codes.size() > first_round_codes) guesses = promising(guesses, sample(codes, final_round_codes), 1);
  const Packed best = guesses.empty() ? codes.front() : guesses.front();
  Appraisal appraisal{{unpack(shape_, best), estimate_total(codes, best), false}};
  if (played) appraisal.played = {*played, estimate_total(codes, pack(*played)), false};
  keep_in_order(appraisal);
  return appraisal;
}

// Says whether the search rated any guess. Totals of different searches don't compare well, so a played
// guess that this one has no time for keeps its distance to the best.
bool Appraiser::refine(Appraisal& appraisal, Codes codes, Breadth breadth, Total at_most) {
  if (search_.is_cut_short()) return false;
  const std::optional<Choice> choice = search_.best_guess(codes, breadth, at_most);
  if (!choice) return false;
  const bool full = breadth == Breadth::full;
  const std::int64_t shift = choice->total - appraisal.best.total;
  appraisal.best = {unpack(shape_, choice->guess), choice->total, full && !search_.is_cut_short()};
  if (!appraisal.played) return true;
  RatedGuess& played = *appraisal.played;
  if (played.guess == appraisal.best.guess) {
    played = appraisal.best;
  } else if (const std::optional<Total> total = search_.total_after(codes, pack(played.guess), breadth)) {
    played = {played.guess, *total, full};
  } else {
    played.total += shift;
  }
  keep_in_order(appraisal);
  return true;
}

Appraisal Appraiser::mind_rows(const Appraisal& quickest, Codes codes, int rows, double deadline) {
  const bool exact = quickest.best.exact && (!quickest.played || quickest.played->exact);
  if (!exact && rows > few_rows) return quickest;
  watch_.run_until(deadline);
  Appraisal minded = quickest;
  RatedGuess& best = minded.best;
  best.misses = misses_.after(codes, pack(best.guess), rows, no_limit);
  if (const int fewest = misses_.fewest(codes, rows, best.misses); fewest < best.misses)
    best = quickest_missing(codes, rows, fewest, exact);
  if (minded.played && minded.played->guess == best.guess) {
    minded.played = best;  // two estimates of one guess may differ
  } else if (minded.played) {
    RatedGuess& played = *minded.played;
    played.misses = misses_.after(codes, pack(played.guess), rows, no_limit);
    played.total = std::max(played.total, best.total + played.misses - best.misses);
  }
  return search_.is_cut_short() ? quickest : minded;
}

// Of equals a candidate, then the lowest. An estimate takes the most promising.
RatedGuess Appraiser::quickest_missing(Codes codes, int rows, int misses, bool exact) {
  OptionQueue options;
  search_.shortlist().list(codes, shape_.colours, max_branching(shape_.pegs), no_limit,
                           hard_ ? Shortlist::Among::candidates : Shortlist::Among::all, options);
  std::tuple<Total, bool, Packed> best{no_limit, false, 0};
  while (options.size() > 0 && !search_.is_cut_short()) {
    const Option option = options.pop();
    if (option.least > std::get<Total>(best) || misses_.after(codes, option.guess, rows, misses + 1) > misses)
      continue;
    if (!exact) return {unpack(shape_, option.guess), estimate_total(codes, option.guess), false, misses};
    const Total total = search_.total_after(codes, option.guess, Breadth::full).value_or(no_limit);
    best = std::min(best, {total, !option.may_win, option.guess});
  }
  return {unpack(shape_, std::get<Packed>(best)), std::get<Total>(best), true, misses};
}

}  // namespace tippstube::mastermind::solver
