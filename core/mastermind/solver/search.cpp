#include "core/mastermind/solver/search.h"

#include <atomic>
#include <cmath>

#include "core/mastermind/solver/crew.h"

namespace tippstube::mastermind::solver {
namespace {

using Among = Shortlist::Among;

// In smaller sets a candidate is usually best, and its total rules out most other guesses.
constexpr std::size_t large_set = 96;
// Up to this size the candidates nearly always settle a set, in less time than the cache takes.
constexpr std::size_t tiny_set = 8;

// After one option for so many codes, a better one is so rare that the order is not worth its time.
constexpr std::size_t codes_per_ordered_option = 4;

// The groups share what a guess lacks to its limit if their expected rise covers this much of it.
constexpr double may_fail = 0.5;
// The size model is for good play. The best is a little quicker.
constexpr double best_over_model = 0.97;
// A group of so many codes is asked for half as much of its expected rise as a tiny one.
constexpr std::size_t cheap_codes = 250;

// Less is not worth starting threads for, or does not divide evenly.
constexpr std::size_t least_shared_codes = 128;
constexpr std::size_t least_shared_options = 32;

}  // namespace

Search::Search(Shape shape, bool hard, Watch& watch, std::size_t cache_slots, Vectors vectors, HashKey key)
    : shape_(shape),
      hard_(hard),
      vectors_(vectors),
      watch_(watch),
      shortlist_(shape, hard, watch, vectors, key),
      sieve_(shape, watch, vectors),
      cache_(std::make_shared<Cache>(cache_slots)) {}

Search::Search(const Search& leader, Watch& watch)
    : shape_(leader.shape_),
      hard_(leader.hard_),
      vectors_(leader.vectors_),
      watch_(watch),
      shortlist_(shape_, hard_, watch, vectors_, leader.shortlist_.key()),
      sieve_(shape_, watch, vectors_),
      cache_(leader.cache_) {}

Crew* Search::free_crew() const { return crew_ != nullptr && !crew_->is_at_work() ? crew_ : nullptr; }

Search::Level& Search::enter(int depth, Codes codes) {
  while (depth >= std::ssize(levels_)) levels_.push_back({Partition(shape_), Members(shape_, vectors_)});
  levels_[depth].partition.assign(codes);
  levels_[depth].members.forget();

  return levels_[depth];
}

bool Search::is_narrow(Codes codes) const { return breadth_ == Breadth::narrow && codes.size() > tiny_set; }

OptionQueue& Search::list_first_options(Codes codes, Total at_most) {
  const int size = static_cast<int>(codes.size());
  const int branching = max_branching(shape_.pegs);
  OptionQueue& options = enter(0, codes).options;
  // A guess that can't win takes two guesses for each code at the least.
  const bool candidates_suffice =
      hard_ || (size <= 2 * branching && shortlist_.least_by_candidates(codes) <= 2 * size);
  shortlist_.list(codes, shape_.colours, branching, at_most + 1,
                  candidates_suffice ? Among::candidates : Among::all, options);
  return options;
}

std::optional<Choice> Search::best_guess(Codes codes, Breadth breadth, Total at_most) {
  breadth_ = breadth;
  OptionQueue& options = list_first_options(codes, at_most);
  return choose_best(options, is_narrow(codes) ? usual_width : options.size(), at_most, watch_,
                     [&](const Option& option, Total limit) {
                       return try_guess(option, max_branching(shape_.pegs), limit, 0);
                     });
}

std::optional<Packed> Search::promising_guess(Codes codes, std::size_t width) {
  breadth_ = Breadth::narrow;
  OptionQueue& options = list_first_options(codes, no_limit - 1);
  if (width == 1 && options.size() > 0) return options.pop().guess;
  const std::optional<Choice> choice =
      choose_best(options, width, no_limit - 1, watch_, [&](const Option& option, Total limit) {
        return try_guess(option, max_branching(shape_.pegs), limit, 0);
      });
  return choice ? std::optional(choice->guess) : std::nullopt;
}

std::optional<Packed> Search::guess_reaching(Codes codes, Total total) {
  breadth_ = Breadth::full;
  return choose_first(list_first_options(codes, total), watch_, [&](const Option& option) {
    return try_guess(option, max_branching(shape_.pegs), total + 1, 0) == total;
  });
}

std::optional<Total> Search::total_after(Codes codes, Packed guess, Breadth breadth) {
  breadth_ = breadth;
  enter(0, codes);
  const Total total = try_guess({guess}, max_branching(shape_.pegs), no_limit, 0);
  return is_cut_short() ? std::nullopt : std::optional(total);
}

Total Search::least_after(Codes codes, Packed guess, Total limit) {
  breadth_ = Breadth::full;
  enter(0, codes);
  return try_guess({guess}, max_branching(shape_.pegs), limit, 0);
}

Total Search::least(Codes codes, Total limit) {
  const int branching = max_branching(shape_.pegs);
  const Total by_size = least_total(static_cast<int>(codes.size()), branching);
  if (codes.size() <= 2 || by_size >= limit) return by_size;
  breadth_ = Breadth::full;
  std::vector<Packed> relabelled(codes.begin(), codes.end());
  Group group{relabelled, {by_size, branching}};
  look_at(group, limit - by_size);
  if (group.known.least < limit) raise(group, limit - group.known.least, 0);
  return group.known.least;
}

// The total after the guess if it is below the limit, otherwise a bound that is not.
// Each step raises the bounds of all groups before a dearer one begins.
Total Search::try_guess(const Option& option, int branching, Total limit, int depth) {
  Level& level = levels_[depth];
  const Codes codes = level.partition.codes();
  if (!watch_.spend(std::ssize(codes) * work_per_split_code)) return limit;
  const std::span<const std::uint8_t> answers = level.partition.score(option.guess);
  Total total = 0;
  const bool by_members = level.members.pays_for(codes);
  if (by_members) {
    const Total least = option.least + level.members.rise(level.partition.table(), answers, branching);
    if (least >= limit) return least;
    const Members::ByAnswer open = level.members.most_groups(answers);
    total = form_groups(level, branching, &open);
  } else {
    total = form_groups(level, branching, nullptr);
  }
  // A look gains the most on a group that its members split badly, and that is mostly a large one. The small
  // groups of a large set are the likeliest to be in the cache.
  for (std::size_t looked = 0; looked < level.groups.size() && total < limit; ++looked)
    total += look_at(level.groups[by_members ? level.groups.size() - 1 - looked : looked], limit - total);
  if (total < limit) total += raise_evenly(level.groups, limit - total, depth + 1);
  for (Group& group : level.groups) {
    if (total < limit) total += raise(group, limit - total, depth + 1);
  }
  return total;
}

// Splits the level's codes by the guess that was scored. Keeps the groups that are not settled at a glance,
// and gives the bound of the guess.
Total Search::form_groups(Level& level, int branching, const Members::ByAnswer* by_members) {
  auto total = static_cast<Total>(level.partition.codes().size());
  level.groups.clear();
  const std::span<const std::span<Packed>> groups = level.partition.split_scored();
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const int size = static_cast<int>(groups[index].size());
    Total least = least_total(size, branching);
    std::optional<int> open;
    if (size > 2 && by_members != nullptr) {
      open = (*by_members)[level.partition.answer_of(index)];
    } else if (size > 2 && groups[index].size() <= tiny_set) {
      open = shortlist_.groups_by_candidates(groups[index]);
    }
    if (open) least += rise_by_members(size, *open, branching);
    total += least;
    // A member that leaves one pair at the most meets the bound.
    if (open.value_or(0) < size - 2) level.groups.push_back({groups[index], {least, branching}, open});
  }
  return total;
}

// Asks the cache, or else looks one guess ahead, no harder than the wanted rise takes. Gives the rise of the
// group's bound.
Total Search::look_at(Group& group, Total wanted) {
  group.form = standardise(shape_, group.codes, shortlist_.key());
  // What a narrow search finds must not pass for proof.
  if (is_narrow(group.codes)) group.form.fingerprint.add(~Packed{0});
  if (const std::optional<Knowledge> known = cache_->find(group.form.fingerprint)) return group.learn(*known);

  const Total rise = group.learn(shortlist_.bound(group.codes, group.form.live_colours, group.known.branching,
                                                  group.by_members, group.known.least + wanted));
  if (!is_cut_short()) cache_->store(group.form.fingerprint, group.known);
  return rise;
}

// The last steps to an exact total are the dearest. So where a guess may fail, each group is asked
// only for its share of what the proof lacks. Small groups are cheap, and get more than their part.
Total Search::raise_evenly(std::span<Group> groups, Total lacking, int depth) {
  const auto expected_rise = [&](const Group& group) {
    const double expected = shortlist_.model().total(static_cast<int>(group.codes.size())) * best_over_model;
    return group.known.exact ? 0 : std::max(std::floor(expected) + 1 - group.known.least, 0.0);
  };
  const auto weight = [&](const Group& group) {
    return expected_rise(group) / static_cast<double>(group.codes.size() + cheap_codes);
  };
  double expected = 0;
  double weights = 0;
  for (const Group& group : groups) {
    expected += expected_rise(group);
    weights += weight(group);
  }
  if (expected <= may_fail * lacking) return 0;
  Total risen = 0;
  for (Group& group : groups) {
    const double own = weight(group);
    if (own == 0 || risen >= lacking) continue;
    risen += raise(group, static_cast<Total>(std::ceil((lacking - risen) * (own / std::max(weights, own)))),
                   depth);
    weights -= own;
  }
  return risen;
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
  cache_->store(group.form.fingerprint, known);
  return group.learn(known);
}

Total Search::try_options(const Group& group, Among among, Total limit, int depth) {
  OptionQueue& options = levels_[depth].options;
  shortlist_.list(group.codes, group.form.live_colours, group.known.branching, limit, among, options);
  const std::size_t ordered = tiny_set + group.codes.size() / codes_per_ordered_option;
  for (std::size_t tried = 0;
       options.size() > 0 && limit > group.known.least && watch_.spend(work_per_option); ++tried) {
    // The first option runs alone, as it sets the limit for the others.
    if (tried > 0 && group.codes.size() >= least_shared_codes && options.size() >= least_shared_options) {
      if (Crew* crew = free_crew()) return try_together(*crew, group, limit, depth);
    }
    const Option option = tried < ordered ? options.pop() : options.pop_any();
    if (option.least < limit) limit = std::min(limit, try_guess(option, group.known.branching, limit, depth));
    if (is_narrow(group.codes)) break;
    if (tried == 0 && limit > group.known.least && levels_[depth].members.pays_for(group.codes))
      sieve_.sift(levels_[depth].partition.table(), group.known.branching, limit, options);
  }
  return limit;
}

Total Search::try_together(Crew& crew, const Group& group, Total limit, int depth) {
  std::vector<Option> options(levels_[depth].options.size());
  for (Option& option : options) option = levels_[depth].options.pop();
  std::atomic<Total> best = limit;
  const auto prepare = [&](Search& search) {
    search.breadth_ = Breadth::full;
    search.enter(depth, group.codes);
  };
  crew.share_out(options.size(), prepare, [&](Search& search, std::size_t index) {
    const Total to_beat = best;
    if (std::max<Total>(options[index].least, group.known.least) >= to_beat) return;
    const Total total = search.try_guess(options[index], group.known.branching, to_beat, depth);
    for (Total seen = to_beat; total < seen;) {
      if (best.compare_exchange_weak(seen, total)) break;
    }
  });
  return best;
}

}  // namespace tippstube::mastermind::solver
