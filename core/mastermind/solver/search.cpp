#include "core/mastermind/solver/search.h"

#include <tuple>

namespace tippstube::mastermind::solver {
namespace {

using Among = Shortlist::Among;

// In smaller sets a candidate is usually best, and the count of groups rules out most other guesses.
constexpr std::size_t large_set = 96;
// Up to this size the candidates nearly always settle a set, in less time than the cache takes.
constexpr std::size_t tiny_set = 8;

// How many guesses a narrow search tries for the move asked about. Later it tries only the most promising.
constexpr std::size_t narrow_first_options = 16;

// How many times over the groups' expected rise must cover what a guess lacks to its limit.
constexpr double sure_to_fail = 1.5;

// In the watch's units.
constexpr int work_per_option = 256;

bool is_preferred(const Option& one, const Option& other) {
  return std::tuple(!one.may_win, one.guess) < std::tuple(!other.may_win, other.guess);
}

}  // namespace

Search::Search(Shape shape, bool hard, Watch& watch, std::size_t cache_slots)
    : shape_(shape), hard_(hard), watch_(watch), shortlist_(shape, hard, watch), cache_(cache_slots) {}

Search::Level& Search::enter(int depth, Codes codes) {
  if (depth == std::ssize(levels_)) levels_.push_back({Partition(shape_)});
  levels_[depth].partition.assign(codes);
  return levels_[depth];
}

bool Search::is_narrow(Codes codes) const { return breadth_ == Breadth::narrow && codes.size() > tiny_set; }

std::optional<Choice> Search::best_guess(Codes codes, Breadth breadth, Total at_most) {
  breadth_ = breadth;
  const int size = static_cast<int>(codes.size());
  const int branching = max_branching(shape_.pegs);
  OptionQueue& options = enter(0, codes).options;
  // A guess that can't win takes two guesses for each code at the least.
  const bool candidates_suffice =
      hard_ || (size <= 2 * branching && shortlist_.least_by_candidates(codes) <= 2 * size);
  shortlist_.list(codes, shape_.colours, branching, at_most + 1,
                  candidates_suffice ? Among::candidates : Among::all, options);
  const std::size_t count =
      is_narrow(codes) ? std::min(options.size(), narrow_first_options) : options.size();
  std::optional<Choice> best;
  Option chosen;
  for (std::size_t tried = 0; tried < count && !is_cut_short(); ++tried) {
    const Option option = options.pop();
    watch_.spend(work_per_option);
    const Total limit = !best ? at_most + 1 : best->total + (is_preferred(option, chosen) ? 1 : 0);
    if (option.least >= limit) continue;
    watch_.reach_within_step(static_cast<double>(tried) / static_cast<double>(count));
    const Total total = try_guess(option.guess, branching, limit, 0);
    if (total >= limit || is_cut_short()) continue;
    best = {option.guess, total};
    chosen = option;
  }
  return best;
}

std::optional<Total> Search::total_after(Codes codes, Packed guess, Breadth breadth) {
  breadth_ = breadth;
  enter(0, codes);
  const Total total = try_guess(guess, max_branching(shape_.pegs), no_limit, 0);
  return is_cut_short() ? std::nullopt : std::optional(total);
}

// The total after the guess if it is below the limit, otherwise a bound that is not.
// Each step raises the bounds of all groups before a dearer one begins.
Total Search::try_guess(Packed guess, int branching, Total limit, int depth) {
  Level& level = levels_[depth];
  auto total = static_cast<Total>(level.partition.codes().size());
  if (!watch_.spend(total * work_per_split_code)) return limit;
  level.groups.clear();
  for (const std::span<Packed> codes : level.partition.split(guess)) {
    const Total least = least_total(static_cast<int>(codes.size()), branching);
    total += least;
    if (codes.size() > 2) level.groups.push_back({codes, {}, {least, branching}});
  }
  for (auto group = level.groups.rbegin(); group != level.groups.rend() && total < limit; ++group)
    total += recall(*group);
  for (Group& group : level.groups) {
    if (total < limit) total += bound(group);
  }
  if (total < limit) total += raise_evenly(level.groups, limit - total, depth + 1);
  for (Group& group : level.groups) {
    if (total < limit) total += raise(group, limit - total, depth + 1);
  }
  return total;
}

// The last steps to an exact total are the dearest. So where a guess looks sure to fail, each group is asked
// only for its share of what the proof lacks.
Total Search::raise_evenly(std::span<Group> groups, Total lacking, int depth) {
  const auto expected_rise = [&](const Group& group) {
    const auto expected = static_cast<Total>(shortlist_.model().total(static_cast<int>(group.codes.size())));
    return group.known.exact ? 0 : std::max(expected + 1 - group.known.least, 0);
  };
  std::int64_t expected = 0;
  for (const Group& group : groups) expected += expected_rise(group);
  if (static_cast<double>(expected) <= sure_to_fail * lacking) return 0;
  Total risen = 0;
  for (Group& group : groups) {
    const std::int64_t own = expected_rise(group);
    if (own == 0 || risen >= lacking) continue;
    risen += raise(group, static_cast<Total>(((lacking - risen) * own + expected - 1) / expected), depth);
    expected -= own;
  }
  return risen;
}

// Takes over what is known without a scan of all guesses. Gives the rise of the group's bound.
Total Search::recall(Group& group) {
  const int size = static_cast<int>(group.codes.size());
  if (group.codes.size() <= tiny_set) {
    if (const Total least = shortlist_.least_by_candidates(group.codes); least <= 2 * size)
      return group.learn({least, size, true});
  }
  group.form = standardise(shape_, group.codes);
  // What a narrow search finds must not pass for proof.
  if (is_narrow(group.codes)) group.form.fingerprint.add(~Packed{0});
  const std::optional<Knowledge> known = cache_.find(group.form.fingerprint);
  return known ? group.learn(*known) : 0;
}

// Looks one guess ahead in a group that is new. Gives the rise of its bound.
Total Search::bound(Group& group) {
  if (!group.is_new || group.codes.size() >= large_set) return 0;
  const Knowledge known = shortlist_.bound(group.codes, group.form.live_colours, group.known.branching);
  if (is_cut_short()) return 0;
  cache_.store(group.form.fingerprint, known);
  return group.learn(known);
}

// Raises the group's bound by `wanted`, or by less if that makes it exact. Gives the rise.
Total Search::raise(Group& group, Total wanted, int depth) {
  if (group.known.exact || is_cut_short()) return 0;
  const Total limit = group.known.least + wanted;
  const int size = static_cast<int>(group.codes.size());
  enter(depth, group.codes);
  Total best = limit;
  if (!hard_ && group.codes.size() >= large_set) {
    best = try_options(group, Among::all, best, depth);
  } else {
    best = try_options(group, Among::candidates, best, depth);
    if (!hard_ && best > std::max(group.known.least, least_total_after(size, group.known.branching, false)))
      best = try_options(group, Among::others, best, depth);
  }
  if (is_cut_short()) return 0;
  const Knowledge known{best, group.known.branching, best < limit};
  cache_.store(group.form.fingerprint, known);
  return group.learn(known);
}

Total Search::try_options(const Group& group, Among among, Total limit, int depth) {
  OptionQueue& options = levels_[depth].options;
  shortlist_.list(group.codes, group.form.live_colours, group.known.branching, limit, among, options);
  while (options.size() > 0 && limit > group.known.least && !is_cut_short()) {
    const Option option = options.pop();
    watch_.spend(work_per_option);
    if (option.least < limit)
      limit = std::min(limit, try_guess(option.guess, group.known.branching, limit, depth));
    if (is_narrow(group.codes)) break;
  }
  return limit;
}

}  // namespace tippstube::mastermind::solver
