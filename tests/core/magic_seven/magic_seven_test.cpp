#include <gtest/gtest.h>

#include "core/magic_seven/input.h"
#include "core/magic_seven/odds.h"
#include "core/magic_seven/table.h"

namespace tippstube::magic_seven {
namespace {

Table spin_to(const Table& table, int first, int second = 1) {
  Chance chance(Generator(0), {7, {first - 1, second - 1}});
  return spin(table, chance);
}

TEST(MagicSeven, PaysAsTheTableWrittenFromTheRules) {
  // clang-format off
  const std::vector<std::pair<std::string, std::array<int, 13>>> expected{
      //     1  2  3  4  5  6  7+1 +2 +3 +4 +5 +6  7+7
      {"1", {6, 0, 0, 0, 0, 0,  6, 0, 0, 0, 0, 0,  0}},
      {"2", {0, 6, 0, 0, 0, 0,  0, 6, 0, 0, 0, 0,  0}},
      {"3", {0, 0, 6, 0, 0, 0,  0, 0, 6, 0, 0, 0,  0}},
      {"4", {0, 0, 0, 6, 0, 0,  0, 0, 0, 6, 0, 0,  0}},
      {"5", {0, 0, 0, 0, 6, 0,  0, 0, 0, 0, 6, 0,  0}},
      {"6", {0, 0, 0, 0, 0, 6,  0, 0, 0, 0, 0, 6,  0}},
      {"7", {0, 0, 0, 0, 0, 0,  6, 6, 6, 6, 6, 6, 12}},
      {"s", {3, 3, 0, 0, 0, 0,  3, 3, 0, 0, 0, 0,  0}},
      {"m", {0, 0, 3, 3, 0, 0,  0, 0, 3, 3, 0, 0,  0}},
      {"b", {0, 0, 0, 0, 3, 3,  0, 0, 0, 0, 3, 3,  0}},
      {"g", {3, 0, 0, 3, 0, 0,  3, 0, 0, 3, 0, 0,  0}},
      {"y", {0, 3, 0, 0, 3, 0,  0, 3, 0, 0, 3, 0,  0}},
      {"r", {0, 0, 3, 0, 0, 3,  0, 0, 3, 0, 0, 3,  0}},
      {"l", {2, 2, 2, 0, 0, 0,  2, 2, 2, 0, 0, 0,  0}},
      {"u", {0, 0, 0, 2, 2, 2,  0, 0, 0, 2, 2, 2,  0}},
      {"o", {2, 0, 2, 0, 2, 0,  2, 0, 2, 0, 2, 0,  0}},
      {"e", {0, 2, 0, 2, 0, 2,  0, 2, 0, 2, 0, 2,  0}}};
  // clang-format on
  ASSERT_EQ(expected.size(), fields.size());
  for (const auto& [key, row] : expected) {
    for (int i = 0; i < 13; ++i) {
      const Table bet = *place({}, key, "10");
      EXPECT_EQ((i < 6 ? spin_to(bet, i + 1) : spin_to(bet, 7, i - 5)).balance, 90 + 10 * row[i])
          << key << " " << i;
    }
  }
}

TEST(MagicSeven, EveryFieldReturns48In49) {
  for (const Field field : fields) EXPECT_EQ(expected_return(field), (Fraction{48, 49}));
  EXPECT_EQ(win_chance(Field::even), (Fraction{24, 49}));
  EXPECT_EQ(win_chance(Field::seven), (Fraction{7, 49}));
  EXPECT_EQ(variance(Field::even), (Fraction{96 * 49 - 48 * 48, 2401}));
}

TEST(MagicSeven, OneBetASpin) {
  Table table = spin_to(*place({}, "e", "10"), 4);
  EXPECT_EQ(table.balance, 110);
  table = spin_to(*place(table, "7", "20"), 6);
  EXPECT_EQ(table.balance, 90);
  EXPECT_EQ(spin_to(*place(table, "7", "20"), 7, 3).balance, 190);
}

TEST(MagicSeven, SeveralBets) {
  Table table = *place({}, "m", "20");
  EXPECT_EQ(table.balance, 80);
  table = *place(table, "7", "60");
  EXPECT_EQ(table.balance, 20);
  EXPECT_EQ(chance_ahead(table.bets), (Fraction{7, 49}));
  EXPECT_EQ(expected_loss(table.bets), (Fraction{80, 49}));
  table = spin_to(table, 7, 3);
  EXPECT_EQ(payout(table.result->bets[0], table.result->outcome), 60);
  EXPECT_EQ(payout(table.result->bets[1], table.result->outcome), 360);
  EXPECT_EQ(table.balance, 440);
}

TEST(MagicSeven, LargeSumsDoNotOverflow) {
  EXPECT_EQ(spin_to(*place({.balance = 178'956'971}, "7", "178,956,971"), 7, 7).balance, 2'147'483'652);
}

TEST(MagicSeven, ZeroPlacesNothingAndBetsOnOneFieldAddUp) {
  EXPECT_EQ(*place({}, "e", "0"), Table{});
  EXPECT_EQ(place(*place({}, "e", "10"), "E", "5")->bets, (Bets{{Field::even, 15}}));
  EXPECT_EQ(spin_to({}, 3).balance, 100);
}

TEST(MagicSeven, RefusesWhatCouldPassTheLimit) {
  const Table rich{.balance = max_balance - 11};
  EXPECT_EQ(spin_to(*place(rich, {Field::seven, 1}), 7, 7).balance, max_balance);
  EXPECT_EQ(place(rich, {Field::seven, 2}).refusal(), BetRefusal::over_limit);
  const Table hedged = *place(*place(rich, {Field::odd, 11}), {Field::even, 22});
  EXPECT_EQ(remove_bet(hedged, Field::odd).refusal(), BetRefusal::over_limit);
}

TEST(MagicSeven, OffersAFreshStartOnlyAtZeroWithNoOpenBet) {
  const Table all_in = *place({}, "1", "100");
  EXPECT_EQ(start_afresh(all_in).refusal(), BetRefusal::not_broke);
  const Table fresh = *start_afresh(spin_to(all_in, 2));
  EXPECT_EQ(fresh.balance, 100);
  EXPECT_EQ(fresh.statistics.fresh_starts, 1);
}

TEST(MagicSeven, UndoTakesBackOneWholeAction) {
  const Table two = *place(*place({}, "e", "10"), "7", "5");
  for (const Move& move :
       {double_bets(two), clear_bets(two), remove_bet(two, Field::even), place(two, "e", "1")}) {
    EXPECT_EQ(*undo(*move), two);
  }
  const Table spun = spin_to(two, 1);
  EXPECT_EQ(undo(spun).refusal(), BetRefusal::nothing_to_undo);
  EXPECT_EQ(repeat_bets(spin_to(spun, 1))->bets, two.bets);
  EXPECT_EQ(double_bets(*place({}, "e", "51")).refusal(), BetRefusal::over_balance);
}

TEST(MagicSevenInput, AcceptsWhatPeopleType) {
  for (const char* ten :
       {"10", "010", "10 €", "€10", "10 Euro", "10,00", "10.00", "10,-", "€ 10,–", "１０", "10 EUR\n"}) {
    EXPECT_EQ(read_stake(ten), 10) << ten;
  }
  for (const char* thousand : {"1.000", "1,000", "1 000", "1\u202F000", "1.000,00", "1,000.00"}) {
    EXPECT_EQ(read_stake(thousand), 1000) << thousand;
  }
}

TEST(MagicSevenInput, NamesTheCause) {
  for (const char* stake :
       {"Alles", "-600", "10,5", "10abc", "", "€", "0.500", "1.00.0", "1,000,00", "1.000,000", "1 0"}) {
    EXPECT_EQ(place({}, "e", stake).refusal(), BetRefusal::not_whole) << stake;
  }
  EXPECT_EQ(place({}, {Field::even, -1}).refusal(), BetRefusal::not_whole);
  EXPECT_EQ(place({}, "e", "200").refusal(), BetRefusal::over_balance);
  EXPECT_EQ(place({}, "e", std::string(40, '9')).refusal(), BetRefusal::over_balance);
  for (const char* key : {"q", "8", "0", "", "ee"})
    EXPECT_EQ(place({}, key, "1").refusal(), BetRefusal::no_such_field);
}

Move random_move(const Table& table, Generator& player, Chance& chance) {
  const Field field = fields[player.below(field_count)];
  switch (player.below(12)) {
    case 0:
      return undo(table);
    case 1:
      return clear_bets(table);
    case 2:
      return double_bets(table);
    case 3:
      return repeat_bets(table);
    case 4:
      return remove_bet(table, field);
    case 5:
      return start_afresh(table);
    case 6:
      return spin(table, chance);
    default:
      return place(table, {field, player.below(60) - 2});
  }
}

TEST(MagicSeven, RandomPlayConservesMoney) {
  Generator player(3);
  Chance chance{Generator(4)};
  Table table;
  for (int step = 0; step < 30'000; ++step) {
    if (const Move move = random_move(table, player, chance)) table = *move;
    const Statistics& seen = table.statistics;
    ASSERT_GE(table.balance, 0);
    ASSERT_EQ(table.balance + total_stake(table.bets),
              100 * (1 + seen.fresh_starts) + seen.returned - seen.staked);
  }
  EXPECT_GT(table.statistics.fresh_starts, 0);
  EXPECT_EQ(table.statistics.recent.size(), max_recent_spins);
}

TEST(Statistics, KnowTheFirstBalanceWhileTheyHoldEverySpin) {
  Chance chance{Generator(1)};
  Table table{.balance = 30};
  while (table.statistics.recent.size() < max_recent_spins) {
    if (is_broke(table)) table = *start_afresh(table);
    table = *place(table, {Field::odd, (table.balance + 1) / 2});
    ASSERT_EQ(balance_at_start(table), 30);
    table = spin(table, chance);
  }
  EXPECT_GT(table.statistics.fresh_starts, 0);
  EXPECT_EQ(balance_at_start(spin(table, chance)), std::nullopt);
}

}  // namespace
}  // namespace tippstube::magic_seven
