// The vectorised loops: answers, and the groups into which guesses split a set of codes.
#pragma once

#include <array>
#include <vector>

#include "core/mastermind/solver/kernels.h"
#include "core/mastermind/solver/watch.h"

namespace tippstube::mastermind::solver {

// The number of the answer that each of the table's codes gives to the guess. A few spare ones may follow.
void score_all(CodeTable& codes, Packed guess, std::vector<std::uint8_t>& answers);

// For each probe, its answers to the tile's guesses.
void score_tile(Shape shape, const Tile& guesses, Probes codes, Plane* answers);

// How many of at most 255 planes hold the answer, for each guess of a tile.
inline constexpr std::size_t max_tally = 255;
using Tally = std::array<Bytes, tile_vectors>;
inline Tally tally(std::span<const Plane> answers, int answer) {
  const Lanes wanted = splat(answer);
  Tally counts{};
  for (const Plane& plane : answers) {
    for (int vector = 0; vector < tile_vectors; ++vector)
      counts[vector] -= Bytes(plane.vectors[vector] == wanted);
  }
  return counts;
}

// By answer, for each guess of a tile. The win is not counted.
using GroupSizes = std::array<std::array<int, tile_size>, max_branching(max_pegs)>;

// Half a tile, or what there is of it.
struct Block {
  const Lanes* guesses = nullptr;
  Codes codes{};
};

inline Block block_of(const Tile& tile, int half) {
  const Codes rest = tile.codes.subspan(static_cast<std::size_t>(half) * block_size);
  return {&tile.planes->vectors[static_cast<std::ptrdiff_t>(half) * block_vectors],
          rest.size() > block_size ? rest.first(block_size) : rest};
}
inline Block block_of(CodeTable& table, int index) { return block_of(table.tile(index / 2), index % 2); }
inline int block_count(Codes codes) { return (static_cast<int>(codes.size()) + block_size - 1) / block_size; }

// Counts how guesses split codes, keeping its working space from call to call.
class GroupCounter {
 public:
  GroupCounter(Shape shape, Watch& watch, Vectors vectors);
  GroupCounter(Shape shape, Watch& watch, bool may_look_up = true)
      : GroupCounter(shape, watch, may_look_up ? Vectors::wide : Vectors::none) {}

  // The answers are in the order of open_answers.
  const GroupSizes& sizes(const Tile& guesses, Probes codes);
  // The same for at most 255 codes. Lanes without a guess hold anything.
  std::span<const Counts> small_sizes(const Block& guesses, Probes codes);
  // By the number of pins, for guesses from a table that ignores blacks.
  std::span<const Counts> sizes_by_pins(const Block& guesses, Probes codes);

  // The most groups that one of the guesses leaves open. Stops at `enough`.
  int most_groups(CodeTable& guesses, Probes codes, int enough);
  // Or `least`, if that is more.
  int most_groups(const Block& guesses, Probes codes, int least);

 private:
  Counts count_groups(const Block& guesses, Probes codes);

  Shape shape_;
  Watch& watch_;
  Kernels kernels_;
  std::array<Counts, max_branching(max_pegs)> small_sizes_{};
  std::array<Counts, max_pegs + 1> sizes_by_pins_{};
  GroupSizes sizes_{};
};

}  // namespace tippstube::mastermind::solver
