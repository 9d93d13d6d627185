#include "core/mastermind/solver/scoring.h"

#include <algorithm>
#include <cstring>

namespace tippstube::mastermind::solver {
namespace {

// In the watch's units. Building a block or finishing its count costs as much as 16 codes more.
std::int64_t work_of(Probes codes) { return (std::ssize(codes) + 16) * block_size; }
constexpr int sizes_over_groups = 2;

template <int Pegs, int Vectors>
void score_vectors(const Tile& guesses, Probes codes, int first, Plane* answers) {
  const Tile tile = guesses;  // a copy, which the stores below can't alias
  for (const Probe& probe : codes) {
    Lanes sums[Vectors];
    for (int vector = 0; vector < Vectors; ++vector) sums[vector] = tile.answers<Pegs>(probe, first + vector);
    for (int vector = 0; vector < Vectors; ++vector) answers->vectors[first + vector] = sums[vector];
    ++answers;
  }
}

bool any_above(const Counts& counts, int value) {
  return any((Lanes(counts.vectors[0]) > splat(value)) | (Lanes(counts.vectors[1]) > splat(value)));
}

}  // namespace

void score_all(CodeTable& codes, Packed guess, std::vector<std::uint8_t>& answers) {
  const std::size_t needed = static_cast<std::size_t>(codes.tile_count()) * tile_size;
  if (answers.size() < needed) answers.resize(needed);
  const Probe probe = make_probe(codes.shape(), guess);
  for (int index = 0; index < codes.tile_count(); ++index) {
    Plane plane{};
    score_tile(codes.shape(), codes.tile(index), {&probe, 1}, &plane);
    std::memcpy(&answers[static_cast<std::size_t>(index) * tile_size], &plane, tile_size);
  }
}

void score_tile(Shape shape, const Tile& guesses, Probes codes, Plane* answers) {
  with_pegs(shape, [&](auto pegs) {
    if (guesses.vector_count() == tile_vectors)
      return score_vectors<pegs, tile_vectors>(guesses, codes, 0, answers);
    for (int vector = 0; vector < guesses.vector_count(); ++vector)
      score_vectors<pegs, 1>(guesses, codes, vector, answers);
  });
}

GroupCounter::GroupCounter(Shape shape, Watch& watch, Vectors vectors)
    : shape_(shape), watch_(watch), kernels_(choose_kernels(shape.pegs, vectors)) {}

std::span<const Counts> GroupCounter::small_sizes(const Block& guesses, Probes codes) {
  kernels_.count_sizes(guesses.guesses, codes, small_sizes_.data());
  watch_.spend(work_of(codes) * sizes_over_groups);
  return std::span(small_sizes_).first(max_branching(shape_.pegs));
}

std::span<const Counts> GroupCounter::sizes_by_pins(const Block& guesses, Probes codes) {
  kernels_.count_pins(guesses.guesses, codes, sizes_by_pins_.data());
  watch_.spend(work_of(codes));
  return std::span(sizes_by_pins_).first(shape_.pegs + 1);
}

const GroupSizes& GroupCounter::sizes(const Tile& guesses, Probes codes) {
  for (int group = 0; group < max_branching(shape_.pegs); ++group) sizes_[group].fill(0);
  for (int half = 0; half < block_count(guesses.codes); ++half) {
    for (std::size_t start = 0; start < codes.size(); start += max_tally) {
      const Probes some = codes.subspan(start, std::min(max_tally, codes.size() - start));
      const std::span<const Counts> counted = small_sizes(block_of(guesses, half), some);
      for (std::size_t group = 0; group < counted.size(); ++group) {
        const auto counts = std::bit_cast<std::array<std::uint8_t, block_size>>(counted[group]);
        for (int guess = 0; guess < block_size; ++guess)
          sizes_[group][half * block_size + guess] += counts[guess];
      }
    }
  }
  return sizes_;
}

Counts GroupCounter::count_groups(const Block& guesses, Probes codes) {
  Counts groups{};
  const bool is_half = guesses.codes.size() <= lane_count;
  (is_half ? kernels_.count_half_groups : kernels_.count_groups)(guesses.guesses, codes, &groups);
  watch_.spend(work_of(codes));
  return groups;
}

int GroupCounter::most_groups(const Block& guesses, Probes codes, int least) {
  const Counts groups = count_groups(guesses, codes);
  while (any_above(groups, least)) ++least;
  return least;
}

int GroupCounter::most_groups(CodeTable& guesses, Probes codes, int enough) {
  int most = 0;
  for (int index = 0; index < block_count(guesses.codes()) && most < enough && !watch_.is_stopped(); ++index)
    most = most_groups(block_of(guesses, index), codes, most);
  return most;
}

}  // namespace tippstube::mastermind::solver
