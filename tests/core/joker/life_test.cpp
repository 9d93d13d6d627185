#include "core/joker/life.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "core/joker/odds.h"

namespace tippstube::joker {
namespace {

TEST(Life, IsPlayedByTheRulesOfASingleTicket) {
  const Life life{{Mode::left, long_length}, 241298, 5, day_of({2026, 1, 1})};
  Chance chance{Generator(life.seed)};
  Game game{life.rules};
  for (int ticket = 0; ticket < 300; ++ticket) game = *play(game, "241298", chance);
  const std::vector<Win> wins = wins_of(life);
  EXPECT_EQ(total_won(wins_until(wins, 300)), game.ledger.won());
  EXPECT_GT(game.ledger.won(), 0);
  for (const Win& win : wins) EXPECT_LE(win.ticket.prize(), best_win(wins)->ticket.prize());
  EXPECT_EQ(iso_date(day_of_ticket(life, 3)), "2026-01-08");
  EXPECT_EQ(date_of(day_of_ticket(life, tickets_a_life)).year, 2075);
}

TEST(Life, TheChanceOfASumIsThatOfAddingTicketAfterTicket) {
  constexpr int tickets = 9;
  for (const Rules rules : {Rules{}, Rules{Mode::exact}, Rules{Mode::left, long_length}}) {
    std::map<Cents, double> sums{{0, 1}};
    for (int ticket = 0; ticket < tickets; ++ticket) {
      std::map<Cents, double> next;
      for (const Tier& tier : tiers(rules)) {
        for (const auto& [sum, chance] : sums) next[sum + tier.prize] += chance * tier.chance.value();
      }
      sums = next;
    }
    double below = 0;
    for (const auto& [sum, chance] : sums) {
      if (chance > 1e-7) {
        ASSERT_NEAR(chance_to_win_at_most(rules, tickets, sum - 1), below, 1e-12) << sum;
        ASSERT_NEAR(chance_to_win_at_most(rules, tickets, sum), below + chance, 1e-12) << sum;
      }
      below += chance;
    }
  }
}

TEST(Life, NextToNothingIsLeftOutOfAWholeLife) {
  EXPECT_NEAR(chance_to_win_at_most({Mode::right, long_length}, tickets_a_life, max_total), 1, 1e-9);
  const Rank without_a_win = rank_of_life({Mode::exact}, 0);
  EXPECT_EQ(without_a_win.worse, 0);
  EXPECT_NEAR(without_a_win.better, 1 - std::pow(0.9999, tickets_a_life), 1e-12);
}

TEST(Life, ItsRankAgreesWithLivesThatArePlayed) {
  constexpr int lives = 400;
  constexpr Cents won = 200'000;
  int worse = 0;
  for (std::uint64_t seed = 0; seed < lives; ++seed)
    worse += total_won(wins_of({{}, 1234, seed})) < won ? 1 : 0;
  EXPECT_NEAR(worse / double{lives}, rank_of_life({}, won).worse, 0.075);
}

}  // namespace
}  // namespace tippstube::joker
