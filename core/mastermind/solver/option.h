// The guesses that a search has yet to try.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/packed.h"

namespace tippstube::mastermind::solver {

struct Option {
  Packed guess = 0;
  float estimate = 0;
  Total least : 25 = 0;
  bool may_win : 1 = false;
  unsigned most_rise : 6 = 0;  // that the members of its groups can give
};

// Hands out the most promising option first. It sorts as it goes, since most searches care for the order of
// only the first few.
class OptionQueue {
 public:
  void clear() {
    options_.clear();
    sorted_ = 0;
  }
  void push(const Option& option) {
    options_.push_back(option);
    sorted_ = 0;
  }
  Option pop() {
    if (sorted_ == 0) sort_some();
    return pop_any();
  }
  // The quickest to find.
  Option pop_any() {
    const Option option = options_.back();
    options_.pop_back();
    sorted_ -= sorted_ > 0 ? 1 : 0;
    return option;
  }
  std::span<Option> in_any_order() {
    sorted_ = 0;
    return options_;
  }
  void drop_from(Total limit) {
    std::erase_if(options_, [&](const Option& option) { return option.least >= limit; });
    sorted_ = 0;
  }
  void forget_bounds() {
    for (Option& option : options_) option.least = 0;
  }
  std::size_t size() const { return options_.size(); }

 private:
  void sort_some() {
    constexpr std::size_t least_sorted = 8;
    sorted_ = std::min(size(), std::max(least_sorted, size() / 32));
    const auto best = options_.rbegin();
    std::partial_sort(best, best + static_cast<std::ptrdiff_t>(sorted_), options_.rend(),
                      [](const Option& one, const Option& other) {
                        return one.estimate != other.estimate ? one.estimate < other.estimate
                                                              : one.guess < other.guess;
                      });
  }

  std::vector<Option> options_;
  std::size_t sorted_ = 0;  // the last so many
};

}  // namespace tippstube::mastermind::solver
