#include "core/base/chance.h"

#include <gtest/gtest.h>

#include <array>

#include "core/calc/command.h"

namespace tippstube {
namespace {

TEST(Generator, MatchesSplitMix64sReferenceValues) {
  Generator generator(1234567);
  EXPECT_EQ(generator.next(), 6457827717110365317U);
  EXPECT_EQ(generator.next(), 3203168211198807973U);
  EXPECT_EQ(generator.next(), 9817491932198370423U);
}

TEST(Generator, HashesTextAsFnv1a) { EXPECT_EQ(hash_text("foobar"), 0x85944171F73967E8U); }

// With this bound, a draw without rejection makes one residue of 3 a quarter less likely than the others.
TEST(Generator, BoundedDrawsAreUnbiased) {
  constexpr int bound = 3 << 29;
  constexpr int draws = 90'000;
  Generator generator(1);
  std::array<int, 3> by_residue{};
  std::array<int, 3> by_third{};
  for (int i = 0; i < draws; ++i) {
    const int value = generator.below(bound);
    ++by_residue[value % 3];
    ++by_third[value / (bound / 3)];
  }
  for (int i = 0; i < 3; ++i) {
    EXPECT_NEAR(by_residue[i], draws / 3.0, 600);
    EXPECT_NEAR(by_third[i], draws / 3.0, 600);
  }
}

TEST(Generator, StreamsAndSeedsDiffer) {
  EXPECT_NE(Generator::for_stream("a", "joker").next(), Generator::for_stream("a", "mastermind").next());
  EXPECT_NE(Generator::for_stream("a", "joker").next(), Generator::for_stream("b", "joker").next());
}

TEST(Chance, GivesTheScriptAndThenTheSeedsOwnDraws) {
  Chance chance(Generator(5), {7, {6, 2}});
  EXPECT_EQ(chance.below(7), 6);
  EXPECT_EQ(chance.below(7), 2);
  EXPECT_EQ(chance.below(7), Generator(5).below(7));
}

TEST(Chance, KeepsAScriptForItsOwnBound) {
  Chance chance(Generator(5), {1000, {999}});
  EXPECT_LT(chance.below(10), 10);
  EXPECT_EQ(chance.below(1000), 999);
}

// Seeds give the same draws in every release. If this fails, that promise is broken.
TEST(Signature, NeverChanges) { EXPECT_EQ(*calc::signature({}), "signature=bb437d6ec1b48a4f"); }

}  // namespace
}  // namespace tippstube
