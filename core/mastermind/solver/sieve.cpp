#include "core/mastermind/solver/sieve.h"

#include <algorithm>
#include <bit>

namespace tippstube::mastermind::solver {
namespace {

// A full sieve takes as long as Members does for this part of its guesses.
constexpr std::size_t least_filled = 4;
// In the watch's units.
constexpr int work_per_pair = 32;

}  // namespace

void Sieve::sift(CodeTable& codes, int branching, Total limit, OptionQueue& options) {
  const std::size_t size = kernels_.sieve_size;
  const auto is_worth_a_pass = [size](std::size_t count) { return count * least_filled >= size; };
  if (!is_worth_a_pass(options.size())) return;
  options.drop_from(limit);
  std::span<Option> rest = options.in_any_order();
  if (!is_worth_a_pass(rest.size())) return;
  assign(codes);
  while (is_worth_a_pass(rest.size()) && watch_.spend(std::ssize(mutual_) * work_per_pair)) {
    const std::size_t count = std::min(size, rest.size());
    raise_failing(rest.first(count), branching, limit);
    rest = rest.subspan(count);
  }
  options.drop_from(limit);
}

void Sieve::assign(CodeTable& codes) {
  make_probes(codes.shape(), codes.codes(), probes_);
  mutual_.clear();
  for (const Packed code : codes.codes()) {
    score_all(codes, code, row_);
    mutual_.insert(mutual_.end(), row_.begin(), row_.begin() + std::ssize(probes_));
  }
  scratch_.resize(std::max(scratch_.size(), probes_.size() * std::bit_width(unsigned{answer_limit})));
  points_.resize(kernels_.sieve_size / tile_size);
}

// The others keep their bounds, since the search adds the rise itself.
void Sieve::raise_failing(std::span<Option> options, int branching, Total limit) {
  guesses_.resize(options.size());
  std::ranges::transform(options, guesses_.begin(), &Option::guess);
  table_.assign(guesses_, CodeTable::Use::once);
  kernels_.count_spoilt(table_, probes_, mutual_.data(), branching, scratch_.data(), points_.data());
  for (int index = 0; Option& option : options) {
    const int rise = option.most_rise - points_[index / tile_size][index % tile_size];
    if (option.least + rise >= limit) option.least += rise;
    ++index;
  }
}

}  // namespace tippstube::mastermind::solver
