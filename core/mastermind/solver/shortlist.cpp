#include "core/mastermind/solver/shortlist.h"

#include <algorithm>

namespace tippstube::mastermind::solver {
namespace {

// Looking for symmetry among fewer guesses takes longer than trying them.
constexpr std::size_t few_guesses = 8;
// Against more codes, families tell little, and it pays to leave out symmetric guesses before any is scored.
constexpr std::size_t most_codes_by_families = 2000;
// With fewer, hardly a code takes a fourth guess by the families alone.
constexpr int least_codes_by_families = 128;
// With fewer, a hopeful guess seldom leaves a group larger than the branching.
constexpr int least_codes_per_branch = 3;

LaneSet lanes_below(const LargeCounts& totals, Total limit) {
  LaneSet lanes = 0;
  for (int lane = 0; lane < tile_size; ++lane) lanes |= LaneSet{totals[lane] < limit} << lane;
  return lanes;
}

}  // namespace

Shortlist::Shortlist(Shape shape, bool hard, Watch& watch, Vectors vectors, HashKey key)
    : shape_(shape),
      hard_(hard),
      key_(key),
      watch_(watch),
      counter_(shape, watch, vectors),
      model_(shape, counter_),
      table_(shape) {}

Families& Shortlist::families(int live_colours) {
  // A single dead colour saves no guess.
  live_colours = std::min(live_colours, shape_.colours - 1);
  std::unique_ptr<Families>& families = families_[live_colours];
  if (!families) families = std::make_unique<Families>(shape_, live_colours, watch_);
  return *families;
}

const Outlook& Shortlist::look_at_families(const Block& heads, bool may_win, int branching) {
  counter_.kernels().look_at_families(counter_.small_sizes_by_pins(heads, probes_).data(), may_win, branching,
                                      outlook_);
  return outlook_;
}

// The same for many codes.
const LargeCounts& Shortlist::totals_of_families(const Block& heads, int branching) {
  const std::span<const LargeCounts> by_pins = counter_.sizes_by_pins(heads, probes_);
  LargeCounts without_win = by_pins.back();
  for (int& size : without_win) size = std::max(size - 1, 0);
  totals_.fill(static_cast<Total>(probes_.size()));
  for (int pins = 0; pins <= shape_.pegs; ++pins)
    counter_.kernels().add_least_totals(pins < shape_.pegs ? by_pins[pins] : without_win,
                                        answers_with_pins(shape_.pegs, pins), branching, totals_);
  return totals_;
}

Total Shortlist::least_by_families(int live_colours, int branching) {
  Total least = no_limit;
  const int base = 3 * static_cast<int>(probes_.size()) - Outlook::offset;
  counter_.for_each_block(families(live_colours).heads(), [&](const Block& heads, int) {
    if (probes_.size() > max_tally) {
      least = std::min(
          least, std::ranges::min(std::span(totals_of_families(heads, branching)).first(heads.codes.size())));
      return;
    }
    const Counts& excess = look_at_families(heads, true, branching).excess;
    for_each_lane(counter_.lanes_below(excess, least - base) & heads.lanes(),
                  [&](int lane) { least = std::min(least, base + excess[lane]); });
  });
  return watch_.is_stopped() ? 0 : least;
}

// `hopeful_families` takes a block of heads and gives lanes.
void Shortlist::visit_blocks(int live_colours, auto hopeful_families, auto visit) {
  Families& all = families(live_colours);
  const int block_size = counter_.kernels().block_size;
  int next = 0;
  counter_.for_each_block(all.heads(), [&](const Block& heads, int first) {
    for_each_lane(hopeful_families(heads) & heads.lanes(), [&](int lane) {
      const Families::Stretch family = all.stretch_of(first + lane);
      for (next = std::max(next, family.first & -block_size); next < family.end; next += block_size)
        visit(counter_.block_at(all.guesses(), next));
    });
  });
}

int Shortlist::groups_by_candidates(Codes codes) {
  make_probes(shape_, codes, probes_);
  table_.assign(codes, CodeTable::Use::once);
  return counter_.most_groups(table_, probes_, max_branching(shape_.pegs));
}

// Or `least`, if that is more. The probes must be made.
int Shortlist::groups_by_any_guess(int live_colours, int least, int enough) {
  if (least >= enough) return least;
  if (probes_.size() > max_tally)
    return std::max(least, counter_.most_groups(families(live_colours).guesses(), probes_, enough));
  visit_blocks(
      live_colours,
      [&](const Block& heads) {
        return least < enough ? counter_.lanes_above(look_at_families(heads, false, enough).groups, least)
                              : 0;
      },
      [&](const Block& block) {
        if (least < enough) least = counter_.most_groups(block, probes_, least);
      });
  return least;
}

Total Shortlist::least_by_candidates(Codes codes) {
  return least_total_after(static_cast<int>(codes.size()), groups_by_candidates(codes), true);
}

Knowledge Shortlist::bound(Codes codes, int live_colours, int branching, std::optional<int> by_members,
                           Total enough) {
  const int size = static_cast<int>(codes.size());
  if (codes.size() > max_tally) {
    if (codes.size() > most_codes_by_families) return {least_total(size, branching), branching};
    make_probes(shape_, codes, probes_);
    return {least_by_families(live_colours, branching), branching};
  }
  if (by_members) make_probes(shape_, codes, probes_);
  const int by_candidates = by_members ? *by_members : groups_by_candidates(codes);
  branching = std::min(branching, size);
  // Another guess must leave three groups more than a candidate to lower the bound.
  const int harmless = std::max(by_candidates + 2, std::min(3 * size - enough, size - 1));
  branching =
      hard_ ? by_candidates : std::min(branching, groups_by_any_guess(live_colours, harmless, branching));
  Total least =
      std::min(least_total_after(size, by_candidates, true), least_total_after(size, branching, false));
  // Up to this total no group has more than two codes, so the bound is met.
  const bool exact = least <= 2 * size;
  if (size >= least_codes_by_families)
    least = std::max(least, least_by_families(live_colours, branching_by_members(by_candidates, branching)));
  return {std::max(least, least_total(size, branching)), branching, exact};
}

int Shortlist::most_answers(Codes codes, int live_colours, int least) {
  const int by_candidates = std::max(groups_by_candidates(codes) + 1, least);
  if (hard_) return by_candidates;
  const int most_open = std::min(max_branching(shape_.pegs), static_cast<int>(codes.size()));
  return groups_by_any_guess(live_colours, by_candidates, most_open);
}

LaneSet Shortlist::hopeful_lanes(const Outlook& outlook, const Listing& listing) const {
  const int room = listing.limit - 3 * static_cast<int>(probes_.size()) + Outlook::offset;
  const LaneSet lanes = counter_.lanes_below(outlook.excess, room);
  return lanes == 0 ? 0 : lanes & counter_.lanes_below(outlook.late, listing.most_late + 1);
}

void Shortlist::begin(const Listing& listing) {
  listing.options.clear();
  make_probes(shape_, listing.codes, probes_);
}

void Shortlist::list(Codes codes, int live_colours, int branching, Total limit, Among among,
                     OptionQueue& options, int most_late) {
  Listing listing{codes, branching, limit, among, options, std::min(most_late, any_late)};
  begin(listing);
  if (codes.size() > most_codes_by_families) return list_by_symmetry(listing);
  // The same guesses must be listed whatever the limit, or a play would depend on it.
  if (among == Among::all) listing.symmetry.emplace(shape_, codes, watch_, key_);
  if (among == Among::candidates) return rate_each(codes, listing);
  if (codes.size() > max_tally) {
    return visit_blocks(
        live_colours,
        [&](const Block& heads) { return lanes_below(totals_of_families(heads, branching), limit); },
        [&](const Block& block) { rate_many(block, listing); });
  }
  // It bounds the total, but not the number of late codes.
  if (most_late >= any_late && std::ssize(codes) > least_codes_per_branch * branching)
    listing.by_members = branching_by_members(groups_by_candidates(codes), branching);
  visit_blocks(
      live_colours,
      [&](const Block& heads) {
        return hopeful_lanes(look_at_families(heads, among == Among::all, listing.by_members), listing);
      },
      [&](const Block& block) { rate_few(block, listing); });
}

void Shortlist::list_by_symmetry(Listing& listing) {
  const Symmetry symmetry(shape_, listing.codes, watch_, key_);
  listing.needs_all = true;
  if (listing.among != Among::candidates) return rate_each(symmetry.list_guesses(watch_), listing);
  std::vector<Packed> needed(listing.codes.begin(), listing.codes.end());
  std::erase_if(needed, [&](Packed guess) { return !symmetry.is_needed(guess); });
  rate_each(needed, listing);
}

OptionQueue Shortlist::rank(Codes guesses, Codes codes) {
  OptionQueue options;
  Listing listing{codes, max_branching(shape_.pegs), no_limit, Among::all, options};
  listing.needs_all = true;
  begin(listing);
  rate_each(guesses, listing);
  return options;
}

bool Shortlist::is_needed(const Block& guesses, int lane, Listing& listing) {
  if (listing.needs_all) return true;
  const Packed guess = guesses.codes[lane];
  if (lane > 0 && guess == guesses.codes[lane - 1]) return false;  // it only fills the block
  if (!listing.symmetry && listing.options.size() >= few_guesses)
    listing.symmetry.emplace(shape_, listing.codes, watch_, key_);
  return !listing.symmetry || listing.symmetry->is_needed(guess);
}

void Shortlist::offer(Packed guess, Total least, const auto& sizes, int lane, const Listing& listing) {
  const int size = static_cast<int>(listing.codes.size());
  auto estimate = static_cast<float>(size);
  int open = 0;
  int largest = 0;
  unsigned most_rise = 0;
  for (const auto& group : sizes) {
    estimate += model_.total(group[lane]);
    open += group[lane];
    largest = std::max(largest, group[lane]);
    most_rise += most_rise_by_members(group[lane], listing.branching);
  }
  const bool may_win = open < size;

  if (largest < size && !(may_win && listing.among == Among::others))
    listing.options.push({guess, estimate, least, may_win, most_rise});
}

// Against so few codes that the sizes fit in bytes.
void Shortlist::rate_few(const Block& guesses, Listing& listing) {
  const int size = static_cast<int>(probes_.size());
  const std::span<const Counts> sizes = counter_.small_sizes(guesses, probes_);
  counter_.kernels().look_at_guesses(sizes.data(), size, listing.by_members, outlook_);
  const LaneSet hopeful = hopeful_lanes(outlook_, listing) & guesses.lanes();
  // An option's bound is by sizes alone, since the search adds the rise by members itself.
  if (hopeful != 0 && listing.by_members != listing.branching)
    counter_.kernels().look_at_guesses(sizes.data(), size, listing.branching, outlook_);
  for_each_lane(hopeful, [&](int lane) {
    if (is_needed(guesses, lane, listing))
      offer(guesses.codes[lane], 3 * size + outlook_.excess[lane] - Outlook::offset, sizes, lane, listing);
  });
}

void Shortlist::rate_many(const Block& guesses, Listing& listing) {
  const std::span<const LargeCounts> sizes = counter_.sizes(guesses, probes_);
  totals_.fill(static_cast<Total>(probes_.size()));
  for (const LargeCounts& group : sizes)
    counter_.kernels().add_least_totals(group, 1, listing.branching, totals_);
  for_each_lane(lanes_below(totals_, listing.limit) & guesses.lanes(), [&](int lane) {
    if (is_needed(guesses, lane, listing)) offer(guesses.codes[lane], totals_[lane], sizes, lane, listing);
  });
}

void Shortlist::rate_each(Codes guesses, Listing& listing) {
  table_.assign(guesses, CodeTable::Use::once);
  counter_.for_each_block(table_, [&](const Block& block, int) {
    probes_.size() > max_tally ? rate_many(block, listing) : rate_few(block, listing);
  });
}

}  // namespace tippstube::mastermind::solver
