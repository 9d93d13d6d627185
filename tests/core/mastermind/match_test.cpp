#include "core/mastermind/match.h"

#include <gtest/gtest.h>

namespace tippstube::mastermind {
namespace {

Match after(Match match, std::initializer_list<const char*> rows) {
  for (const char* row : rows) {
    match = *play(match, row);
    EXPECT_TRUE(is_possible(match)) << row;
  }
  return match;
}

TEST(Match, TheSetterScoresEachGuessAndRolesSwap) {
  Match match = after({easy_rules}, {"123", "345", "132"});
  EXPECT_EQ(score_of(match), (std::array{0, 0}));
  EXPECT_EQ(next_round(match), match);
  match = after(match, {"123"});
  EXPECT_FALSE(match.is_over() || play(match, "123"));
  match = after(next_round(match), {"541", "541"});
  EXPECT_EQ(score_of(match), (std::array{3, 1}));
  EXPECT_TRUE(match.is_over());
  EXPECT_EQ(next_round(match), match);
}

TEST(Match, GivingUpCostsAsMuchAsRunningOutOfRows) {
  const Match set = after({easy_rules}, {"123"});
  Match tried = set;
  while (tried.is_guessing()) tried = after(tried, {"321"});
  EXPECT_EQ(score_of(tried)[0], easy_rules.rows + 1);
  EXPECT_EQ(score_of(*give_up(set)), score_of(tried));
  EXPECT_FALSE(give_up(Match{}));
}

TEST(Match, ACodeMustFitTheRules) {
  for (const char* code : {"12", "1234", "126", "112"}) EXPECT_FALSE(play(Match{easy_rules}, code)) << code;
}

TEST(Match, WhatNoMovesLeadToIsImpossible) {
  const Game open = after({easy_rules}, {"123"}).games[0];
  EXPECT_FALSE(is_possible({easy_rules, 3}));
  EXPECT_FALSE(is_possible({easy_rules, 2, {}, false}));
  EXPECT_FALSE(is_possible({easy_rules, 2, {open}, true}));
  EXPECT_FALSE(is_possible({standard_rules, 2, {open}, false}));
}

}  // namespace
}  // namespace tippstube::mastermind
