#include "core/mastermind/solver/shortlist.h"

#include <algorithm>

#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {
namespace {

// Looking for symmetry among fewer guesses takes longer than trying them.
constexpr std::size_t few_guesses = 8;

}  // namespace

Shortlist::Shortlist(Shape shape, bool hard, Watch& watch)
    : shape_(shape),
      hard_(hard),
      watch_(watch),
      counter_(shape, watch),
      model_(shape, counter_),
      table_(shape) {}

CodeTable& Shortlist::all_guesses(int live_colours) {
  // A single dead colour saves no guess.
  live_colours = std::min(live_colours, shape_.colours - 1);
  std::unique_ptr<AllGuesses>& all = all_guesses_[live_colours];
  if (!all) {
    all = std::make_unique<AllGuesses>(
        AllGuesses{Symmetry(shape_, live_colours).list_guesses(watch_), CodeTable(shape_)});
    all->table.assign(all->guesses, CodeTable::Use::often);
  }
  return all->table;
}

Total Shortlist::least_by_candidates(Codes codes) {
  const int size = static_cast<int>(codes.size());
  make_probes(shape_, codes, probes_);
  table_.assign(codes, CodeTable::Use::once);
  return least_total_after(size, counter_.most_groups(table_, probes_, max_branching(shape_.pegs)), true);
}

Knowledge Shortlist::bound(Codes codes, int live_colours, int branching) {
  const int size = static_cast<int>(codes.size());
  Total least = least_by_candidates(codes);
  branching = std::min(branching, size);
  if (hard_) {
    branching = least_total_after(size, 0, true) - least;
  } else if (least_total_after(size, branching, false) < least) {
    branching = counter_.most_groups(all_guesses(live_colours), probes_, branching);
    least = std::min(least, least_total_after(size, branching, false));
  }
  // Up to this total no group has more than two codes, so the bound is met.
  const bool exact = least <= 2 * size;
  return {std::max(least, least_total(size, branching)), branching, exact};
}

int Shortlist::most_answers(Codes codes, int live_colours) {
  const int most_open = std::min(max_branching(shape_.pegs), static_cast<int>(codes.size()));
  make_probes(shape_, codes, probes_);
  table_.assign(codes, CodeTable::Use::once);
  const int by_candidates = counter_.most_groups(table_, probes_, most_open) + 1;
  if (hard_ || by_candidates >= most_open) return by_candidates;
  return std::max(by_candidates, counter_.most_groups(all_guesses(live_colours), probes_, most_open));
}

void Shortlist::choose_guesses(Codes codes, int live_colours, Total limit, Among among) {
  const int size = static_cast<int>(codes.size());
  const int needed = groups_needed(size, limit, among == Among::candidates);
  chosen_.clear();
  if (among == Among::all) {
    chosen_ = Symmetry(shape_, codes, watch_).list_guesses(watch_);
    return;
  }
  if (among == Among::candidates && needed <= 1) {
    chosen_.assign(codes.begin(), codes.end());
  } else {
    make_probes(shape_, codes, probes_);
    table_.assign(codes, CodeTable::Use::once);
    counter_.sift(among == Among::candidates ? table_ : all_guesses(live_colours), probes_, needed, chosen_);
  }
  if (chosen_.size() <= few_guesses) return;
  const Symmetry symmetry(shape_, codes, watch_);
  if (!symmetry.is_trivial())
    std::erase_if(chosen_, [&](Packed guess) { return !symmetry.is_needed(guess); });
}

void Shortlist::list(Codes codes, int live_colours, int branching, Total limit, Among among,
                     OptionQueue& options) {
  options.clear();
  choose_guesses(codes, live_colours, limit, among);
  if (!chosen_.empty()) rate_chosen(codes, branching, limit, among, options);
}

OptionQueue Shortlist::rank(Codes guesses, Codes codes) {
  OptionQueue options;
  chosen_.assign(guesses.begin(), guesses.end());
  rate_chosen(codes, max_branching(shape_.pegs), no_limit, Among::all, options);
  return options;
}

void Shortlist::rate_chosen(Codes codes, int branching, Total limit, Among among, OptionQueue& options) {
  const int size = static_cast<int>(codes.size());
  least_totals_.resize(size + 1);
  for (int group = 0; group <= size; ++group) least_totals_[group] = least_total(group, branching);
  make_probes(shape_, codes, probes_);
  table_.assign(chosen_, CodeTable::Use::once);
  for (int index = 0; index < table_.tile_count() && !watch_.is_stopped(); ++index) {
    const Tile tile = table_.tile(index);
    const GroupSizes& sizes = counter_.sizes(tile, probes_);
    for (std::size_t guess = 0; guess < tile.codes.size(); ++guess) {
      Total least = size;
      for (int group = 0; group < max_branching(shape_.pegs); ++group)
        least += least_totals_[sizes[group][guess]];
      if (least >= limit) continue;
      auto estimate = static_cast<float>(size);
      int open = 0;
      int largest = 0;
      for (int group = 0; group < max_branching(shape_.pegs); ++group) {
        estimate += model_.total(sizes[group][guess]);
        open += sizes[group][guess];
        largest = std::max(largest, sizes[group][guess]);
      }
      const bool may_win = open < size;
      if (largest < size && !(may_win && among == Among::others))
        options.push({tile.codes[guess], estimate, least, may_win});
    }
  }
}

}  // namespace tippstube::mastermind::solver
