// The innermost loops, in a version for each width of vector. Each works on a block of guesses.
#pragma once

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/code_table.h"

namespace tippstube::mastermind::solver {

// A small number for each guess of a block, which is a tile or half of one.
struct alignas(tile_size) Counts {
  Bytes vectors[tile_vectors];

  int operator[](int index) const { return reinterpret_cast<const std::uint8_t*>(vectors)[index]; }
};

// The same without a limit.
using LargeCounts = std::array<int, tile_size>;

// A bit for each guess of a block.
using LaneSet = std::uint64_t;

// What the sizes of their groups say about a block of guesses or families. At best, a group's first code is
// found with the second guess and `branching` more with the third.
struct Outlook {
  // Keeps the excess from going below 0.
  static constexpr int offset = max_branching(max_pegs) + 2;

  Counts groups;  // at the most
  Counts late;    // codes that take a fourth guess, at the least
  Counts excess;  // of the total over three guesses a code, at the least, plus the offset
};

// `guesses` points at the block's part of a tile's first plane. Counts are bytes, so they take 255 codes at
// most.
struct Kernels {
  using Count = void (*)(const Lanes* guesses, Probes codes, Counts* result);

  int block_size = 0;

  Count count_groups = nullptr;      // that stay open
  Count count_few_groups = nullptr;  // the same for the block's first 16 guesses alone
  Count count_sizes = nullptr;       // a result for each open answer, in their order
  Count count_pins = nullptr;        // a result for each number of pins, for a table that scores no blacks

  // Turns each answer that the codes give to each other into a bit, which takes so many planes for one.
  int planes_of_marks = 0;
  void (*mark_answers)(const Plane* mutual, std::size_t codes, Plane* marks) = nullptr;
  // For each code, the groups into which it splits those with the same answer. Gives Members::rise.
  // The answers must be followed by spare ones up to a whole tile.
  int (*split_by_members)(const Plane* marks, std::span<const std::uint8_t> answers, int branching,
                          Counts* groups) = nullptr;

  // The same bound for up to so many guesses at once: the points by which each one's rise stays below its
  // Option::most_rise. `mutual` has a row of answers for each code, and `scratch` a plane for each digit of
  // one.
  int sieve_size = 0;
  void (*count_spoilt)(CodeTable& guesses, Probes codes, const std::uint8_t* mutual, int branching,
                       Plane* scratch, Counts* points) = nullptr;

  // From what count_sizes gives.
  void (*look_at_guesses)(const Counts* sizes, int codes, int branching, Outlook& outlook) = nullptr;
  // From what count_pins gives. No guess of a family does better. Without `may_win`, that holds for those
  // that are no candidate.
  void (*look_at_families)(const Counts* by_pins, bool may_win, int branching, Outlook& outlook) = nullptr;
  // For a value up to 255.
  LaneSet (*lanes_below)(const Counts& counts, int value) = nullptr;

  void (*add_counts)(std::span<const Counts> counts, LargeCounts* sums) = nullptr;
  // Adds least_total of each size, spread over so many groups.
  void (*add_least_totals)(const LargeCounts& sizes, int groups, int branching,
                           LargeCounts& totals) = nullptr;
};

// The widest that may be used: of 16, 32 or 64 bytes. Results are the same with all.
enum class Vectors { none, narrow, wide, widest };

// The fastest that this processor has.
Kernels choose_kernels(int pegs, Vectors widest);

// Nothing where the processor can't.
std::optional<Kernels> narrow_kernels(int pegs);
std::optional<Kernels> wide_kernels(int pegs);
std::optional<Kernels> widest_kernels(int pegs);

}  // namespace tippstube::mastermind::solver
