#include "core/mastermind/solver/partition.h"

#include <algorithm>

namespace tippstube::mastermind::solver {

void Partition::assign(Codes codes) {
  table_.assign(codes, CodeTable::Use::often);
  if (grouped_.size() < codes.size()) grouped_.resize(codes.size());
}

std::span<const std::span<Packed>> Partition::split(Packed guess) {
  const Codes set = codes();
  score_all(table_, guess, answers_);
  std::array<std::uint32_t, answer_limit> places{};
  for (std::size_t index = 0; index < set.size(); ++index) ++places[answers_[index]];
  groups_.clear();
  std::uint32_t start = 0;
  for (const int answer : open_answers_) {
    const std::uint32_t size = places[answer];
    if (size > 0) groups_.emplace_back(grouped_.data() + start, size);
    places[answer] = start;
    start += size;
  }
  places[winning_answer(table_.shape())] = start;
  for (std::size_t index = 0; index < set.size(); ++index) grouped_[places[answers_[index]]++] = set[index];
  std::ranges::sort(groups_, {}, [](std::span<Packed> group) { return group.size(); });
  return groups_;
}

}  // namespace tippstube::mastermind::solver
