// The vectorised loops: answers, and the groups into which guesses split a set of codes.
#pragma once

#include <array>
#include <vector>

#include "core/mastermind/solver/code_table.h"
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

// Counts how guesses split codes, keeping its working space from call to call.
class GroupCounter {
 public:
  // `may_look_up` is for tests, to reach the way that processors without a table look-up take.
  GroupCounter(Shape shape, Watch& watch, bool may_look_up = true);

  // The answers are in the order of open_answers.
  const GroupSizes& sizes(const Tile& guesses, Probes codes);

  // The most groups that one of the guesses leaves open. Stops at `enough`.
  int most_groups(CodeTable& guesses, Probes codes, int enough);

  // Appends the guesses that leave at least so many groups open.
  void sift(CodeTable& guesses, Probes codes, int groups, std::vector<Packed>& kept);

 private:
  Plane count_groups(const Tile& guesses, Probes codes);

  Shape shape_;
  Watch& watch_;
  bool looks_up_;
  std::vector<std::uint8_t> open_answers_;
  std::vector<Plane> answers_;
  GroupSizes sizes_{};
};

}  // namespace tippstube::mastermind::solver
