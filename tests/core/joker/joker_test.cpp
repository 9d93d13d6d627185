#include <gtest/gtest.h>

#include "core/joker/game.h"
#include "core/joker/odds.h"

namespace tippstube::joker {
namespace {

Game play_once(Rules rules, std::string_view tip, int drawn) {
  Chance chance(Generator(0), {number_count(rules), {drawn}});
  return *play({rules}, tip, chance);
}

int matches(Mode mode, std::string_view tip, int drawn) {
  return play_once({mode, 4}, tip, drawn).last->matches();
}

TEST(Joker, CountsFromTheLeftUpToTheFirstMismatch) {
  EXPECT_EQ(matches(Mode::left, "1234", 1289), 2);
  EXPECT_EQ(matches(Mode::left, "3445", 4353), 0);
  EXPECT_EQ(matches(Mode::left, "0123", 156), 2);
  EXPECT_EQ(matches(Mode::left, "123", 156), 2);
  EXPECT_EQ(matches(Mode::left, "1234", 1934), 1);
}

TEST(Joker, CountsFromTheRightUpToTheFirstMismatch) {
  EXPECT_EQ(matches(Mode::right, "1234", 8974), 1);
  EXPECT_EQ(matches(Mode::right, "1234", 8934), 2);
  EXPECT_EQ(matches(Mode::right, "3445", 4353), 0);
  EXPECT_EQ(matches(Mode::right, "0123", 923), 2);
  EXPECT_EQ(matches(Mode::right, "123", 923), 2);
}

TEST(Joker, AFullMatchCountsInEveryModeAndExactPaysNothingElse) {
  for (const Mode mode : {Mode::exact, Mode::left, Mode::right}) {
    EXPECT_EQ(matches(mode, "1234", 1234), 4);
    EXPECT_EQ(play_once({mode, 4}, "1234", 1234).ledger.won(), 88'000);
  }
  EXPECT_EQ(play_once({Mode::exact, 4}, "1234", 1235).ledger.won(), 0);
  EXPECT_EQ(play_once({Mode::exact, 4}, "1234", 2234).ledger.won(), 0);
}

TEST(Joker, PaysTheTariff) {
  const std::vector<std::pair<int, Cents>> tariff{{999999, 0},         {999996, 180},    {999956, 800},
                                                  {999456, 8'800},     {993456, 88'000}, {923456, 880'000},
                                                  {123456, 20'000'000}};
  for (const auto& [drawn, prize] : tariff) {
    const Ledger ledger = play_once({Mode::right, 6}, "123456", drawn).ledger;
    EXPECT_EQ(ledger.won(), prize);
    EXPECT_EQ(ledger.spent(), 150);
  }
}

TEST(Joker, PadsWithZeros) {
  EXPECT_EQ(padded({Mode::right, 4}, 89), "0089");
  EXPECT_EQ(padded({Mode::right, 6}, 0), "000000");
}

TEST(JokerInput, AcceptsWhatPeopleType) {
  const std::vector<std::pair<std::string, int>> tips{
      {"123", 123},      {"0123", 123},        {"00123", 123},     {"0089", 89}, {"+12", 12},
      {"1 2 3 4", 1234}, {" 1234 \r\n", 1234}, {"１２３４", 1234}, {"0", 0},     {"9999", 9999}};
  for (const auto& [text, tip] : tips) EXPECT_EQ(*read_tip({}, text), tip) << text;
  EXPECT_EQ(*read_tip({Mode::right, 6}, "10000"), 10000);
}

TEST(JokerInput, NamesTheCauseAndDrawsNothing) {
  using enum TipRefusal;
  const std::vector<std::pair<std::string, TipRefusal>> tips{{"", empty},
                                                             {"  ", empty},
                                                             {"-1", negative},
                                                             {"10000", too_large},
                                                             {"12a4", not_a_number},
                                                             {"12.5", not_a_number},
                                                             {"1e3", not_a_number},
                                                             {"+", not_a_number},
                                                             {"1\xFF", not_a_number},
                                                             {std::string(40, '9'), too_large},
                                                             {std::string(1'000'000, '0'), too_long}};
  Chance chance(Generator(0), {10000, {4242}});
  for (const auto& [text, cause] : tips)
    EXPECT_EQ(play({}, text, chance).refusal(), cause) << text.substr(0, 50);
  EXPECT_EQ(play({}, "1", chance)->last->drawn, 4242);
}

TEST(JokerOdds, AgreeWithCountingEveryDraw) {
  for (const Mode mode : {Mode::exact, Mode::left, Mode::right}) {
    for (const int digits : {4, 6}) {
      const Rules rules{mode, digits};
      std::array<std::int64_t, 7> counted{};
      for (int drawn = 0; drawn < number_count(rules); ++drawn) ++counted[count_matches(rules, 4071, drawn)];
      for (int k = 0; k <= digits; ++k) EXPECT_EQ(chance_of(rules, k).numerator, counted[k]);
    }
  }
}

TEST(JokerOdds, AreThoseOfTheRules) {
  for (const Mode mode : {Mode::left, Mode::right}) {
    std::vector<std::int64_t> counts;
    for (const Tier& tier : tiers({mode, 4})) counts.push_back(tier.chance.numerator);
    EXPECT_EQ(counts, (std::vector<std::int64_t>{9000, 900, 90, 9, 1}));
    EXPECT_EQ(expected_return({mode, 4}).reduced(), (Fraction{4012, 15000}.reduced()));
    EXPECT_EQ(expected_return({mode, 6}).reduced(), (Fraction{6716, 15000}.reduced()));
  }
  EXPECT_EQ(tiers({Mode::exact, 4}).size(), 2U);
}

TEST(Joker, RandomPlayKeepsTheLedgerInStep) {
  Generator player(11);
  Chance chance{Generator(12)};
  Game game;
  Cents spent = 0;
  Cents won = 0;
  for (int move = 0; move < 20'000; ++move) {
    game = change_rules(game, {static_cast<Mode>(player.below(3)), 4 + 2 * player.below(2)});
    const int tip = player.below(12'000) - 500;
    const auto next = play(game, std::to_string(tip), chance);
    ASSERT_EQ(static_cast<bool>(next), tip >= 0 && tip < number_count(game.rules));
    if (!next) continue;
    game = *next;
    ASSERT_EQ(game.ledger.spent(), spent += 150);
    ASSERT_EQ(game.ledger.won(), won += game.last->prize());
  }
}

}  // namespace
}  // namespace tippstube::joker
