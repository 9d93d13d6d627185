#include "core/mastermind/solver/scoring.h"

#include <algorithm>
#include <cstring>

namespace tippstube::mastermind::solver {
namespace {

// What building a tile or finishing its count costs, in codes scored against it.
constexpr int tile_overhead = 16;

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

#ifdef TIPPSTUBE_LOOKS_UP
TIPPSTUBE_LOOKS_UP inline Lanes count_bits(Lanes bits) {
  constexpr Lanes in_nibble{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return look_up(in_nibble, bits & 15) + look_up(in_nibble, Lanes(Bytes(bits) >> 4));
}

// Each answer sets a bit of its own, 16 answer numbers to a pass. With up to 4 pegs one pass covers all.
template <int Pegs, int Vectors>
TIPPSTUBE_LOOKS_UP void count_distinct_answers(const Tile& guesses, Probes codes, int first, Plane& groups) {
  constexpr Lanes low_bit{1, 2, 4, 8, 16, 32, 64, -128};
  constexpr Lanes high_bit{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128};
  constexpr Lanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  constexpr int last_open = answer_number({Pegs}, {Pegs - 1, 0});
  for (int start = 0; start <= last_open; start += lane_count) {
    const Lanes open = lane_numbers <= splat(last_open - start);
    Lanes low[Vectors]{};
    Lanes high[Vectors]{};
    for (const Probe& probe : codes) {
      for (int vector = 0; vector < Vectors; ++vector) {
        const Lanes answers = guesses.answers<Pegs>(probe, first + vector) - splat(start);
        low[vector] |= look_up(low_bit & open, answers);
        high[vector] |= look_up(high_bit & open, answers);
      }
    }
    for (int vector = 0; vector < Vectors; ++vector)
      groups.vectors[first + vector] += count_bits(low[vector]) + count_bits(high[vector]);
  }
}
#endif

// The same without a look-up. Eight answers are summed in one word, as none outgrows its byte.
template <int Pegs>
void count_distinct_answers_plainly(const Tile& guesses, Probes codes, Plane& groups) {
  using Word = std::uint64_t;
  constexpr Word win = Word{1} << winning_answer({Pegs});
  for (std::size_t first = 0; first < guesses.codes.size(); first += sizeof(Word)) {
    std::array<Word, sizeof(Word)> seen{};
    for (const Probe& probe : codes) {
      Word sum = 0;
      for (int peg = 0; peg < Pegs; ++peg) {
        Word addend = 0;
        std::memcpy(&addend, reinterpret_cast<const char*>(guesses.planes) + probe[peg] + first,
                    sizeof addend);
        sum += addend;
      }
      const auto answers = std::bit_cast<std::array<std::uint8_t, sizeof(Word)>>(sum);
      for (std::size_t lane = 0; lane < sizeof(Word); ++lane) seen[lane] |= Word{1} << answers[lane];
    }
    for (std::size_t lane = 0; lane < sizeof(Word); ++lane)
      groups.vectors[first / lane_count][first % lane_count + lane] =
          static_cast<signed char>(std::popcount(seen[lane] & ~win));
  }
}

bool any_above(const Plane& plane, int value) {
  Lanes above{};
  for (const Lanes& vector : plane.vectors) above |= vector > splat(value);
  return any(above);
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

GroupCounter::GroupCounter(Shape shape, Watch& watch, bool may_look_up)
    : shape_(shape),
      watch_(watch),
      looks_up_(may_look_up && can_look_up()),
      open_answers_(open_answers(shape)),
      answers_(max_tally) {}

const GroupSizes& GroupCounter::sizes(const Tile& guesses, Probes codes) {
  for (std::size_t group = 0; group < open_answers_.size(); ++group) sizes_[group].fill(0);
  for (std::size_t start = 0; start < codes.size(); start += max_tally) {
    const Probes some = codes.subspan(start, std::min(max_tally, codes.size() - start));
    score_tile(shape_, guesses, some, answers_.data());
    for (std::size_t group = 0; group < open_answers_.size(); ++group) {
      const auto counts = std::bit_cast<std::array<std::uint8_t, tile_size>>(
          tally({answers_.data(), some.size()}, open_answers_[group]));
      for (int guess = 0; guess < tile_size; ++guess) sizes_[group][guess] += counts[guess];
    }
    watch_.spend((std::ssize(some) + tile_overhead) * tile_size * 4);
  }
  return sizes_;
}

Plane GroupCounter::count_groups(const Tile& guesses, Probes codes) {
  Plane groups{};
  with_pegs(shape_, [&](auto pegs) {
    if (!looks_up_) return count_distinct_answers_plainly<pegs>(guesses, codes, groups);
#ifdef TIPPSTUBE_LOOKS_UP
    if (guesses.vector_count() == tile_vectors)
      return count_distinct_answers<pegs, tile_vectors>(guesses, codes, 0, groups);
    for (int vector = 0; vector < guesses.vector_count(); ++vector)
      count_distinct_answers<pegs, 1>(guesses, codes, vector, groups);
#endif
  });
  watch_.spend((std::ssize(codes) + tile_overhead) * tile_size);
  return groups;
}

int GroupCounter::most_groups(CodeTable& guesses, Probes codes, int enough) {
  int most = 0;
  for (int index = 0; index < guesses.tile_count() && most < enough && !watch_.is_stopped(); ++index) {
    const Plane groups = count_groups(guesses.tile(index), codes);
    while (any_above(groups, most)) ++most;
  }
  return most;
}

void GroupCounter::sift(CodeTable& guesses, Probes codes, int groups, std::vector<Packed>& kept) {
  for (int index = 0; index < guesses.tile_count() && !watch_.is_stopped(); ++index) {
    const Tile tile = guesses.tile(index);
    const Plane counts = count_groups(tile, codes);
    if (!any_above(counts, groups - 1)) continue;
    for (int guess = 0; guess < std::ssize(tile.codes); ++guess) {
      if (counts[guess] >= groups) kept.push_back(tile.codes[guess]);
    }
  }
}

}  // namespace tippstube::mastermind::solver
