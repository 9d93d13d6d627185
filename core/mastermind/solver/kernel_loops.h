// The kernels for vectors that can look up a table. A compiler takes a function's instruction set from its
// declaration, so this is included once for each width, with TIPPSTUBE_KERNEL naming that set.
//
// `Width` has what kernel_outlooks.h asks for, and `look_up` for a `Table` of 16 bytes or more.
#pragma once

#include <cstring>

#include "core/mastermind/solver/kernel_outlooks.h"
#include "core/mastermind/solver/kernel_sieve.h"

namespace tippstube::mastermind::solver {

// Turns some answers from `start` on into a 1 in a bit field of their own, and others into 0.
template <class Table>
struct Marker {
  int start = 0;
  std::array<std::uint8_t, sizeof(Table)> table{};
  int fields = 0;
};

template <class Table>
struct Markers {
  std::array<Marker<Table>, max_branching(max_pegs)> list{};
  int count = 0;

  constexpr Markers(std::span<const std::uint8_t> answers, int field_bits) {
    for (const int answer : answers) {
      const int start = answer / sizeof(Table) * sizeof(Table);
      const Marker<Table>& last = list[std::max(count - 1, 0)];
      if (count == 0 || last.start != start || last.fields * field_bits == 8) list[count++].start = start;
      Marker<Table>& marker = list[count - 1];
      marker.table[answer - start] = 1 << (marker.fields++ * field_bits);
    }
  }
};

template <class Width, int Pegs>
struct Loops {
  using Vector = typename Width::Vector;
  using Table = typename Width::Table;
  static constexpr int per_block = Width::block_size / sizeof(Vector);
  // Each open answer has a bit of its own.
  static constexpr Markers<Table> bits{open_answers_of<Pegs>, 1};

  TIPPSTUBE_KERNEL static Vector answers(const Lanes* guesses, int vector, const Probe& probe) {
    const char* base = reinterpret_cast<const char*>(guesses) + vector * sizeof(Vector);
    Vector sum{};
    for (int peg = 0; peg < Pegs; ++peg) sum += *reinterpret_cast<const Vector*>(base + probe[peg]);
    return sum;
  }

  TIPPSTUBE_KERNEL static Vector mark(const Marker<Table>& marker, Vector answers) {
    Table table;
    std::memcpy(&table, marker.table.data(), sizeof table);
    return Width::look_up(table, answers - static_cast<std::uint8_t>(marker.start));
  }

  TIPPSTUBE_KERNEL static Vector count_bits(Vector some) {
    constexpr Table in_nibble{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return Width::look_up(in_nibble, some & 15) + Width::look_up(in_nibble, some >> 4);
  }

  TIPPSTUBE_KERNEL static Vector& part(Counts& counts, int vector) {
    return reinterpret_cast<Vector*>(counts.vectors)[vector];
  }

  template <int VectorCount>
  TIPPSTUBE_KERNEL static void count_groups(const Lanes* guesses, Probes codes, Counts* groups) {
    Vector seen[VectorCount][bits.count]{};
    for (const Probe& probe : codes) {
      for (int vector = 0; vector < VectorCount; ++vector) {
        const Vector numbers = answers(guesses, vector, probe);
        for (int index = 0; index < bits.count; ++index)
          seen[vector][index] |= mark(bits.list[index], numbers);
      }
    }
    for (int vector = 0; vector < VectorCount; ++vector) {
      Vector sum{};
      for (const Vector& some : seen[vector]) sum += count_bits(some);
      part(*groups, vector) = sum;
    }
  }

  // Two answers are counted in one byte, which is emptied before a half can overflow.
  template <auto Numbers>
  TIPPSTUBE_KERNEL static void count_each(const Lanes* guesses, Probes codes, Counts* sizes) {
    static constexpr Markers<Table> markers{Numbers, 4};
    constexpr std::size_t batch = 15;
    for (int vector = 0; vector < per_block; ++vector) {
      for (std::size_t index = 0; index < Numbers.size(); ++index) part(sizes[index], vector) = Vector{};
      for (std::size_t start = 0; start < codes.size(); start += batch) {
        Vector pairs[markers.count]{};
        for (const Probe& probe : codes.subspan(start, std::min(batch, codes.size() - start))) {
          const Vector numbers = answers(guesses, vector, probe);
#pragma GCC unroll 16
          for (int index = 0; index < markers.count; ++index)
            pairs[index] += mark(markers.list[index], numbers);
        }
        Counts* size = sizes;
#pragma GCC unroll 16
        for (int index = 0; index < markers.count; ++index) {
          part(*size++, vector) += pairs[index] & 15;
          if (markers.list[index].fields == 2) part(*size++, vector) += pairs[index] >> 4;
        }
      }
    }
  }

  // Sets the bit of each answer in one of the given lanes.
  TIPPSTUBE_KERNEL static void collect(Vector* seen, Vector numbers, auto lanes) {
    for (int index = 0; index < bits.count; ++index)
      seen[index] |= mark(bits.list[index], lanes ? numbers : ~Vector{});
  }

  // The bits that any lane has.
  TIPPSTUBE_KERNEL static int count_collected(const Vector* seen) {
    std::uint64_t all = 0;
    for (int index = 0; index < bits.count; ++index) {
      std::uint64_t word = 0;
      for (const std::uint64_t some :
           std::bit_cast<std::array<std::uint64_t, sizeof(Vector) / 8>>(seen[index]))
        word |= some;
      word |= word >> 32;
      word |= word >> 16;
      all = all << 8 | ((word | word >> 8) & 255);
    }
    return std::popcount(all);
  }

  // In the order in which split_by_members reads them.
  TIPPSTUBE_KERNEL static void mark_answers(const Plane* mutual, std::size_t codes, Plane* marks) {
    constexpr std::size_t per_tile = tile_size / sizeof(Vector);
    auto* next = reinterpret_cast<Vector*>(marks);
    for (std::size_t vector = 0; vector * sizeof(Vector) < codes; ++vector) {
      for (const Plane& row : std::span(mutual + vector / per_tile * codes, codes)) {
        const Vector numbers = reinterpret_cast<const Vector*>(&row)[vector % per_tile];
        for (int index = 0; index < bits.count; ++index) *next++ = mark(bits.list[index], numbers);
      }
    }
  }

  TIPPSTUBE_KERNEL static int split_by_members(const Plane* marks, std::span<const std::uint8_t> answers,
                                               int branching, Counts* groups) {
    const auto* next = reinterpret_cast<const Vector*>(marks);
    Vector lanes{};
    for (std::size_t lane = 0; lane < sizeof(Vector); ++lane) lanes[lane] = lane;
    const Vector most = Vector{} + static_cast<std::uint8_t>(branching);
    Vector open[bits.count]{};
    Vector without_rise[bits.count]{};
    Vector with_small_rise[bits.count]{};
    for (std::size_t vector = 0; vector * sizeof(Vector) < answers.size();
         ++vector, lanes += sizeof(Vector)) {
      Vector own;
      std::memcpy(&own, &answers[vector * sizeof(Vector)], sizeof own);
      Vector seen[bits.count]{};
      Vector size{};
      for (const std::uint8_t answer : answers) {
        const auto is_mate = Vector(own == answer);
        size -= is_mate;
        for (int index = 0; index < bits.count; ++index) seen[index] |= *next++ & is_mate;
      }
      Vector count{};
      for (const Vector& some : seen) count += count_bits(some);
      reinterpret_cast<Vector*>(groups)[vector] = count;
      const auto is_code = lanes < static_cast<std::uint8_t>(answers.size());
      const Vector lacking = (size > most ? most : size - 1) - count;
      collect(open, own, is_code);
      collect(without_rise, own, is_code & (lacking == 0));
      collect(with_small_rise, own, is_code & ((lacking <= 1) | (size <= most)));
    }
    return 2 * count_collected(open) - count_collected(without_rise) - count_collected(with_small_rise);
  }

  static constexpr Kernels kernels =
      Outlooks<Width, Pegs>::added_to({.count_groups = count_groups<per_block>,
                                       .count_few_groups = count_groups<1>,
                                       .count_sizes = count_each<open_answers_of<Pegs>>,
                                       .count_pins = count_each<pin_counts_of<Pegs>>,
                                       .planes_of_marks = bits.count,
                                       .mark_answers = mark_answers,
                                       .split_by_members = split_by_members});
};

template <class Width>
Kernels kernels_of(int peg_count) {
  return with_pegs({peg_count}, [](auto pegs) {
    return Sieves<Loops<Width, pegs>, pegs>::added_to(Loops<Width, pegs>::kernels);
  });
}

}  // namespace tippstube::mastermind::solver
