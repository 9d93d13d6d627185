#include <gtest/gtest.h>

#include "core/base/link.h"
#include "core/joker/link.h"
#include "core/magic_seven/link.h"
#include "core/mastermind/link.h"

namespace tippstube {
namespace {

Query parts_in(const std::string& address) { return mend_link(address, {}).query; }

TEST(LinkReader, ReadsEachGamesParts) {
  LinkReader link(parts_in("index.html?mode=left&digits=6&pegs=5&colours=8&repeats=yes&target=200&utm=x"));
  EXPECT_EQ(joker::read_rules(link, {}), (joker::Rules{joker::Mode::left, 6}));
  EXPECT_EQ(mastermind::read_link(link).rules, mastermind::preset_rules[2]);
  EXPECT_EQ(magic_seven::read_target(link), 200);
  EXPECT_TRUE(link.faults().empty());
  EXPECT_EQ(mastermind::first_rules(parts_in("?rows=none")).rows, mastermind::no_row_limit);
  EXPECT_EQ(find_value(parts_in("?seed=Klasse+3%C3%A4"), "seed"), "Klasse 3ä");
}

TEST(LinkReader, ABadValueIsNamedAndLeftOut) {
  const std::vector<std::pair<std::string, LinkFault>> cases{
      {"?mode=up", {"mode", "up", "exact, left, right"}},
      {"?digits=5", {"digits", "5", "4, 6"}},
      {"?daily=today", {"daily", "today"}},
      {"?pegs=7", {"pegs", "7", "2–6"}},
      {"?colours=-1", {"colours", "-1", "2–10"}},
      {"?repeats=maybe", {"repeats", "maybe", "yes, no"}},
      {"?rows=3", {"rows", "3", "4–20, none"}},
      {"?pegs=5&colours=4", {"shape"}},
      {"?challenge=abc", {"challenge", "abc"}},
      {"?board=challenge", {"board", "challenge", "free, daily, breaker"}},
      {"?target=100", {"target", "100"}}};
  for (const auto& [address, fault] : cases) {
    LinkReader link(parts_in(address));
    EXPECT_EQ(joker::read_rules(link, {}), joker::Rules{}) << address;
    const mastermind::Link board = mastermind::read_link(link);
    EXPECT_FALSE(board.rules || board.challenge || board.daily || board.board ||
                 magic_seven::read_target(link))
        << address;
    EXPECT_EQ(link.faults(), std::vector{fault}) << address;
  }
}

TEST(LinkReader, OneBadDrawSpoilsThemAll) {
  EXPECT_EQ(magic_seven::read_draws({}, "4,6,7,3")->draws, (std::vector{3, 5, 6, 2}));
  EXPECT_EQ(magic_seven::read_draws({}, "1,8").refusal(), "8");
  EXPECT_EQ(joker::read_draws({}, "10000").refusal(), "10000");
  EXPECT_EQ(joker::read_draws(parts_in("?digits=6"), "10000")->bound, 1'000'000);
  EXPECT_EQ(joker::read_draws({}, "1,,2").refusal(), "");
  EXPECT_EQ(mastermind::read_draws({}, "1123").refusal(), "1123");
  EXPECT_TRUE(mastermind::read_draws(parts_in("?repeats=yes"), "1123"));
}

}  // namespace
}  // namespace tippstube
