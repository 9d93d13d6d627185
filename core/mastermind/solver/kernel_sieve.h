// The kernel behind sieve.h. Like kernel_loops.h, which gives it its `Scorer`, this is included once for each
// width. Each bit of a vector stands for a guess, and an answer's number lies in a vector for each digit.
#pragma once

#include <algorithm>

#include "core/mastermind/solver/kernels.h"

namespace tippstube::mastermind::solver {

template <class Scorer, int Pegs>
struct Sieves {
  using Vector = typename Scorer::Vector;
  static constexpr int lanes = sizeof(Vector);
  static constexpr int bits_per_lane = 8;
  static constexpr int answer_count = winning_answer({Pegs}) + 1;
  static constexpr int digits = std::bit_width(unsigned{answer_count - 1});

  struct Answer {
    Vector digit[digits];
  };
  // The guesses whose group has a member that keeps its bound from rising by 1, and by 2.
  struct Spoilt {
    Vector first{};
    Vector second{};
  };

  TIPPSTUBE_KERNEL static void score(CodeTable& guesses, Probes codes, Answer* answers) {
    std::fill_n(answers, codes.size(), Answer{});
    for (int first = 0; first < std::ssize(guesses.codes()); first += lanes) {
      const Lanes* tile = guesses.tile(first / tile_size).planes->vectors;
      const auto bit = static_cast<std::uint8_t>(1 << (first / lanes));
      for (std::size_t code = 0; code < codes.size(); ++code) {
        const Vector numbers = Scorer::answers(tile, first % tile_size / lanes, codes[code]);
        for (int place = 0; place < digits; ++place) {
          const auto digit = static_cast<std::uint8_t>(1 << place);
          answers[code].digit[place] |= Vector((numbers & digit) == digit) & bit;
        }
      }
    }
  }

  // A member's mates give the guess the same answer as it does. `mutual` is what each code answers to the
  // member.
  TIPPSTUBE_KERNEL static Spoilt split_mates(const Answer& member, const Answer* answers,
                                             std::span<const std::uint8_t> mutual, int branching) {
    const Answer own = member;  // a copy, which the stores below can't alias
    Vector unseen[answer_count];
    for (Vector& some : unseen) some = ~Vector{};
    Vector all_apart = ~Vector{};
    for (const std::uint8_t answer : mutual) {
      Vector is_other{};
      for (int place = 0; place < digits; ++place) is_other |= own.digit[place] ^ answers->digit[place];
      all_apart &= unseen[answer] | is_other;
      unseen[answer] &= is_other;
      ++answers;
    }
    // By n: where more than n answers are unseen.
    Vector more_unseen[max_branching(Pegs) + 2];
    const int spare = max_branching(Pegs) - branching;
    for (int count = 0; count <= spare + 1; ++count) more_unseen[count] = Vector{};
    for (const int answer : open_answers_of<Pegs>) {
      for (int count = spare + 1; count > 0; --count)
        more_unseen[count] |= more_unseen[count - 1] & unseen[answer];
      more_unseen[0] |= unseen[answer];
    }
    const Vector opens_all = ~more_unseen[spare];
    return {opens_all | all_apart, opens_all | (~more_unseen[spare + 1] & ~all_apart)};
  }

  TIPPSTUBE_KERNEL static void add_to_own_group(const Answer& member, const Spoilt& found, Spoilt* groups) {
#pragma GCC unroll 32
    for (const int answer : open_answers_of<Pegs>) {
      Vector is_own = ~Vector{};
#pragma GCC unroll 8
      for (int place = 0; place < digits; ++place)
        is_own &= (answer >> place & 1) != 0 ? member.digit[place] : ~member.digit[place];
      groups->first |= found.first & is_own;
      groups->second |= found.second & is_own;
      ++groups;
    }
  }

  TIPPSTUBE_KERNEL static void count_spoilt(CodeTable& guesses, Probes codes, const std::uint8_t* mutual,
                                            int branching, Plane* scratch, Counts* points) {
    auto* answers = reinterpret_cast<Answer*>(scratch);
    score(guesses, codes, answers);
    Spoilt groups[max_branching(Pegs)];
    for (std::size_t code = 0; code < codes.size(); ++code, mutual += codes.size())
      add_to_own_group(answers[code], split_mates(answers[code], answers, {mutual, codes.size()}, branching),
                       groups);
    for (int bit = 0; bit < bits_per_lane; ++bit) {
      Vector sum{};
      for (const Spoilt& group : groups) sum += (group.first >> bit & 1) + (group.second >> bit & 1);
      reinterpret_cast<Vector*>(points)[bit] = sum;
    }
  }

  static constexpr Kernels added_to(Kernels kernels) {
    kernels.sieve_size = lanes * bits_per_lane;
    kernels.count_spoilt = count_spoilt;
    return kernels;
  }
};

}  // namespace tippstube::mastermind::solver
