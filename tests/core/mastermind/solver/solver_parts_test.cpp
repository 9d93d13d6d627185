#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/chance.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/solver/cache.h"
#include "core/mastermind/solver/fitting.h"
#include "core/mastermind/solver/members.h"
#include "core/mastermind/solver/search.h"
#include "core/mastermind/solver/shortlist.h"
#include "core/mastermind/solver/sieve.h"
#include "core/mastermind/solver/size_model.h"
#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {
namespace {

constexpr std::array all_vectors{Vectors::none, Vectors::narrow, Vectors::wide, Vectors::widest};

std::vector<Shape> all_shapes() {
  std::vector<Shape> shapes;
  for (int pegs = min_pegs; pegs <= max_pegs; ++pegs) {
    for (int colours = min_colours; colours <= max_colours; ++colours) {
      shapes.push_back({pegs, colours, true});
      if (pegs <= colours) shapes.push_back({pegs, colours, false});
    }
  }
  return shapes;
}

int scalar_answer(Shape shape, Packed code, Packed guess) {
  return answer_number(shape, score(unpack(shape, code), unpack(shape, guess)));
}

// By answer, without the win.
std::map<int, int> scalar_groups(Shape shape, Codes codes, Packed guess) {
  std::map<int, int> groups;
  for (const Packed code : codes) {
    if (code != guess) ++groups[scalar_answer(shape, code, guess)];
  }
  return groups;
}

Total scalar_rise_by_members(Shape shape, Codes codes, Packed guess, int branching) {
  std::map<int, std::vector<Packed>> groups;
  for (const Packed code : codes) {
    if (code != guess) groups[scalar_answer(shape, code, guess)].push_back(code);
  }
  Total rise = 0;
  for (const auto& [answer, group] : groups) {
    int most = 0;
    for (const Packed member : group)
      most = std::max<int>(most, std::ssize(scalar_groups(shape, group, member)));
    rise += rise_by_members(static_cast<int>(group.size()), most, branching);
  }
  return rise;
}

template <std::size_t Size>
void shuffle(std::array<std::uint8_t, Size>& values, int count, Generator& generator) {
  for (int index = 1; index < count; ++index) std::swap(values[index], values[generator.below(index + 1)]);
}

class SolverParts : public testing::Test {
 protected:
  std::vector<Packed> codes_after_random_turns(Shape shape, int count) {
    const auto random_code = [&] { return code_at(shape, generator.below(code_count(shape))); };
    const Code secret = random_code();
    std::vector<Turn> turns(count);
    for (Turn& turn : turns) {
      turn.guess = random_code();
      turn.pins = score(secret, turn.guess);
    }
    std::vector<Packed> codes = fitting_codes(shape, turns, watch);
    EXPECT_EQ(std::ssize(codes), count_candidates(shape, turns));
    return codes;
  }

  JobControl control;
  Watch watch{control};
  Generator generator{1};
};

TEST_F(SolverParts, ScoresAsTheScalarScorerDoes) {
  for (const Shape shape : all_shapes()) {
    const std::vector<Packed> codes = sample(shape, 150);
    for (const auto use : {CodeTable::Use::once, CodeTable::Use::often}) {
      CodeTable table(shape);
      table.assign(codes, use);
      std::vector<std::uint8_t> answers;
      for (const Packed guess : sample(codes, 20)) {
        score_all(table, guess, answers);
        for (std::size_t index = 0; index < codes.size(); ++index)
          ASSERT_EQ(answers[index], scalar_answer(shape, codes[index], guess))
              << std::hex << codes[index] << ' ' << guess;
      }
    }
  }
}

TEST_F(SolverParts, KeepsTheCodesThatFitATurn) {
  for (const Shape shape : all_shapes()) {
    const std::vector<Packed> all = sample(shape, 100);
    for (const Packed guess : sample(all, 10)) {
      const Packed secret = all[generator.below(static_cast<int>(all.size()))];
      std::vector<Packed> expected = all;
      std::erase_if(expected, [&](Packed code) {
        return scalar_answer(shape, code, guess) != scalar_answer(shape, secret, guess);
      });
      std::vector<Packed> codes = all;
      const Turn turn{unpack(shape, guess), score(unpack(shape, secret), unpack(shape, guess))};
      codes.resize(keep_fitting(shape, codes, turn, watch));
      EXPECT_EQ(codes, expected);
    }
  }
}

TEST_F(SolverParts, CountsGroupSizesPastAByte) {
  for (const Shape shape : {Shape{2, 3, false}, Shape{3, 10, true}, Shape{5, 8, true}, Shape{6, 10, false}}) {
    const std::vector<Packed> codes = sample(shape, 1500);
    const std::vector<Packed> guesses = sample(codes, 20);
    std::vector<Probe> probes;
    make_probes(shape, codes, probes);
    CodeTable table(shape);
    table.assign(guesses, CodeTable::Use::once);
    const std::vector<std::uint8_t> answers = open_answers(shape);
    for (const Vectors vectors : all_vectors) {
      GroupCounter counter(shape, watch, vectors);
      const std::span<const LargeCounts> sizes = counter.sizes(counter.block_at(table, 0), probes);
      for (std::size_t guess = 0; guess < guesses.size(); ++guess) {
        std::map<int, int> groups;
        for (std::size_t group = 0; group < answers.size(); ++group) {
          if (sizes[group][guess] > 0) groups[answers[group]] = sizes[group][guess];
        }
        EXPECT_EQ(groups, scalar_groups(shape, codes, guesses[guess]));
      }
    }
  }
}

TEST_F(SolverParts, CountsGroupsWithAllVectors) {
  for (const Shape shape : all_shapes()) {
    const std::vector<Packed> guesses = sample(shape, 90);
    const std::vector<Packed> codes = sample(guesses, 30);
    std::map<Packed, int> groups;
    int most = 0;
    for (const Packed guess : guesses)
      most = std::max(most, groups[guess] = static_cast<int>(scalar_groups(shape, codes, guess).size()));
    std::vector<Probe> probes;
    make_probes(shape, codes, probes);
    CodeTable table(shape);
    table.assign(guesses, CodeTable::Use::often);
    for (const Vectors vectors : all_vectors) {
      GroupCounter counter(shape, watch, vectors);
      EXPECT_EQ(counter.most_groups(table, probes, answer_limit), most);
      // Without the guesses that leave more, so that each count decides once.
      for (const int cap : {most / 2, most - 2, most - 1}) {
        std::vector<Packed> fewer = guesses;
        std::erase_if(fewer, [&](Packed guess) { return groups[guess] > cap; });
        if (fewer.empty()) continue;
        CodeTable part(shape);
        part.assign(fewer, CodeTable::Use::often);
        EXPECT_EQ(counter.most_groups(part, probes, answer_limit),
                  groups[std::ranges::max(fewer, {}, [&](Packed guess) { return groups[guess]; })]);
      }
    }
  }
}

TEST_F(SolverParts, BoundsAllGroupsByTheirMembersAtOnce) {
  for (const Shape shape : {Shape{2, 9, true}, Shape{4, 10, false}, Shape{5, 8, true}, Shape{6, 7, true}}) {
    const std::vector<Packed> codes = sample(shape, 70);
    const int branching = max_branching(shape.pegs);
    const Packed guess = codes[generator.below(70)];
    const Total rise = scalar_rise_by_members(shape, codes, guess, branching);
    CodeTable table(shape);
    table.assign(codes, CodeTable::Use::often);
    std::vector<std::uint8_t> answers;
    score_all(table, guess, answers);
    for (const Vectors vectors : all_vectors) {
      Members members(shape, vectors);
      EXPECT_TRUE(!members.pays_for(codes) || members.rise(table, answers, branching) == rise);
    }
  }
}

// Each guess is given a bound that its rise brings just to the limit, or to 1 below it.
TEST_F(SolverParts, TheSieveDropsJustTheGuessesThatFailOnMembers) {
  constexpr Total limit = 1000;
  for (const auto& [shape, turns, count] : {std::tuple(Shape{3, 8, true}, 1, 30),
                                            {{4, 4, true}, 0, 255},
                                            {{4, 10, false}, 1, 90},
                                            {{5, 8, true}, 1, 200},
                                            {{5, 3, true}, 0, 150},
                                            {{6, 5, true}, 2, 70}}) {
    const std::vector<Packed> codes = sample(codes_after_random_turns(shape, turns), count);
    CodeTable table(shape);
    table.assign(codes, CodeTable::Use::often);
    Shortlist shortlist(shape, false, watch);
    const int branching = std::min(shortlist.most_answers(codes, shape.colours), max_branching(shape.pegs));
    OptionQueue all;
    shortlist.list(codes, shape.colours, branching, no_limit, Shortlist::Among::all, all);
    ASSERT_GT(all.size(), 10);
    std::map<Packed, Total> rises;
    OptionQueue offered;
    std::multiset<Packed> hopeful;
    // The last sieve is not full, whatever the vectors.
    for (const auto best = all.in_any_order().last(std::min<std::size_t>(all.size(), 40));
         offered.size() < 490;) {
      Option option = best[generator.below(static_cast<int>(best.size()))];
      if (!rises.contains(option.guess))
        rises[option.guess] = scalar_rise_by_members(shape, codes, option.guess, branching);
      const int spare = generator.below(2);
      option.least = limit - rises[option.guess] - spare;
      if (option.least == limit) continue;
      if (spare > 0) hopeful.insert(option.guess);
      offered.push(option);
    }
    for (const Vectors vectors : all_vectors) {
      if (!Members(shape, vectors).pays_for(codes)) continue;
      OptionQueue options = offered;
      Sieve(shape, watch, vectors).sift(table, branching, limit, options);
      std::multiset<Packed> left;
      while (options.size() > 0) left.insert(options.pop().guess);
      EXPECT_EQ(left, hopeful) << shape.pegs << " of " << shape.colours;
    }
  }
}

// Whole families of guesses are passed over, which must lose none that could beat the limit.
TEST_F(SolverParts, ListsEveryKindOfSplitThatMayStayBelowALimit) {
  for (const auto& [shape, turns, count] : {std::tuple(Shape{3, 8, true}, 1, 45),
                                            {{4, 7, false}, 1, 45},
                                            {{5, 4, true}, 1, 45},
                                            {{5, 4, true}, 1, 100},
                                            {{5, 4, true}, 0, 200},
                                            {{4, 7, false}, 0, 300}}) {
    const int branching = max_branching(shape.pegs);
    const std::vector<Packed> codes = sample(codes_after_random_turns(shape, turns), count);
    std::map<std::map<int, int>, Option> by_split;
    Total limit = no_limit;
    for (const Packed guess : fitting_codes(shape, {}, watch)) {
      const std::map<int, int> split = scalar_groups(shape, codes, guess);
      auto least = static_cast<Total>(codes.size());
      for (const auto& [answer, size] : split) least += least_total(size, branching);
      by_split[split] = {.guess = guess, .least = least};
      limit = std::min(limit, least + 4);
    }
    std::erase_if(by_split, [&](const auto& each) { return each.second.least >= limit; });
    for (const Vectors vectors : all_vectors) {
      OptionQueue options;
      Shortlist(shape, false, watch, vectors)
          .list(codes, shape.colours, branching, limit, Shortlist::Among::all, options);
      auto unlisted = by_split;
      for (const Option& option : options.in_any_order()) {
        const std::map<int, int> split = scalar_groups(shape, codes, option.guess);
        EXPECT_EQ(Total{option.least}, Total{by_split.at(split).least});
        unlisted.erase(split);
      }
      for (const auto& [split, option] : unlisted)
        EXPECT_GE(option.least + scalar_rise_by_members(shape, codes, option.guess, branching), limit);
    }
  }
}

TEST(Bounds, ALesserBranchingAddsNoMoreThanTheRiseByMembers) {
  for (int branching = 4; branching <= max_branching(max_pegs); ++branching) {
    for (int groups = 1; groups <= branching; ++groups) {
      for (int size = 1; size <= 3 * branching; ++size) {
        const auto late = [&](int most) { return std::max(size - 1 - most, 0); };
        EXPECT_LE(late(branching_by_members(groups, branching)) - late(branching),
                  rise_by_members(size, std::min(groups, size - 1), branching));
      }
    }
  }
}

TEST_F(SolverParts, BoundsASetByNoMoreThanItsTotalHoweverMuchIsWanted) {
  const Shape shape{4, 6, true};
  for (const int count : {5, 12, 30, 140, 300}) {
    const std::vector<Packed> codes = sample(codes_after_random_turns(shape, count < 100 ? 1 : 0), count);
    const Total total = Search(shape, false, watch).best_guess(codes, Breadth::full)->total;
    for (const Total enough : {2 * count, total, no_limit}) {
      std::set<Total> bounds;
      for (const Vectors vectors : all_vectors) {
        const Knowledge known = Shortlist(shape, false, watch, vectors)
                                    .bound(codes, shape.colours, max_branching(shape.pegs), {}, enough);
        EXPECT_TRUE(known.exact ? known.least == total : known.least <= total) << count;
        bounds.insert(known.least);
      }
      EXPECT_EQ(bounds.size(), 1);
    }
  }
}

TEST_F(SolverParts, AnotherKeyGivesAnotherFingerprint) {
  std::vector<Packed> codes = sample({5, 8, true}, 20);
  const Fingerprint usual = standardise({5, 8, true}, codes).fingerprint;
  const Fingerprint other = standardise({5, 8, true}, codes, 1).fingerprint;
  EXPECT_TRUE(usual.high != other.high && usual.low != other.low);
}

TEST_F(SolverParts, ListsOneOpeningOfEachKind) {
  const std::vector<Packed> classic{0x0000, 0x0001, 0x0011, 0x0012, 0x0123};
  EXPECT_EQ(opening_guesses({4, 6, true}, watch), classic);
  EXPECT_EQ(opening_guesses({6, 10, true}, watch).size(), 11);  // the partitions of 6
  for (const Shape shape : {Shape{4, 6, true}, Shape{5, 3, true}, Shape{6, 6, false}, Shape{3, 10, false}}) {
    EXPECT_EQ(Symmetry(shape, fitting_codes(shape, {}, watch), watch).list_guesses(watch),
              opening_guesses(shape, watch));
  }
}

TEST_F(SolverParts, LeavesOutOnlyGuessesThatSplitLikeALowerOne) {
  for (const Shape shape : {Shape{3, 7, true}, Shape{4, 6, false}, Shape{4, 4, true}, Shape{5, 3, true}}) {
    for (int round = 0; round < 6; ++round) {
      const std::vector<Packed> codes = codes_after_random_turns(shape, 1 + round % 3);
      const Symmetry symmetry(shape, codes, watch);
      std::vector<Packed> needed;
      std::set<std::map<int, int>> splits;
      for (const Packed guess : fitting_codes(shape, {}, watch)) {
        const bool is_new = splits.insert(scalar_groups(shape, codes, guess)).second;
        EXPECT_TRUE(symmetry.is_needed(guess) || !is_new);
        if (symmetry.is_needed(guess)) needed.push_back(guess);
      }
      EXPECT_EQ(symmetry.list_guesses(watch), needed);
    }
  }
}

TEST_F(SolverParts, GivesMostRelabelledSetsOneForm) {
  constexpr Shape shape{4, 7, true};
  constexpr int rounds = 50;
  int alike = 0;
  for (int round = 0; round < rounds; ++round) {
    std::vector<Packed> codes = codes_after_random_turns(shape, 2);
    Relabelling relabelling;
    shuffle(relabelling.pegs, shape.pegs, generator);
    shuffle(relabelling.colours, shape.colours, generator);
    std::vector<Packed> image(codes.rbegin(), codes.rend());
    for (Packed& code : image) code = relabelling.apply(shape.pegs, code);
    const StandardForm form = standardise(shape, codes);
    const bool same = standardise(shape, image).fingerprint == form.fingerprint;
    EXPECT_EQ(same, std::ranges::is_permutation(codes, image));
    for (const Packed code : codes) EXPECT_LT(std::ranges::max(unpack(shape, code)), form.live_colours);
    alike += same ? 1 : 0;
  }
  EXPECT_GE(alike, rounds * 4 / 5);
}

TEST_F(SolverParts, AFullCacheKeepsTheLargerSets) {
  constexpr int slots = 4096;
  Cache cache(slots);
  const auto key = [](int number) {
    Fingerprint fingerprint;
    fingerprint.add(number);
    return fingerprint;
  };
  for (int number = 3 * slots; number > 0; --number)
    cache.store(key(number), {number, number % 27, number % 2 == 0});
  EXPECT_TRUE(cache.find(key(1)));
  int kept = 0;
  int large_kept = 0;
  for (int number = 1; number <= 3 * slots; ++number) {
    const std::optional<Knowledge> known = cache.find(key(number));
    if (!known) continue;
    ASSERT_LE(++kept, slots);
    ASSERT_EQ(std::tuple(known->least, known->branching, known->exact),
              std::tuple(number, number % 27, number % 2 == 0));
    large_kept += number > 3 * slots - slots / 2 ? 1 : 0;
  }
  EXPECT_GT(large_kept, slots / 2 * 95 / 100);
}

}  // namespace
}  // namespace tippstube::mastermind::solver
