#include "tests/support/expect.h"
#include "web/kit/ticket/reels.h"

namespace tippstube {
namespace {

TEST(JokerScreen, NeverPlaysWhatIsLeftOfAnOverlongTip) {
  Driver driver("?draws=1000#joker");
  EXPECT_HAS(driver.type("10000\n").alert(), "too large");
  driver.press("Escape").type(std::string(70, '0') + "1\n");
  EXPECT_HAS(driver.alert(), "64 characters");
  EXPECT_EQ(driver.joker_game().ledger.tickets(), 0);
  EXPECT_HAS(driver.press("Escape").type("1000\n").status(), "Congratulations");
  EXPECT_EQ(driver.alert(), "");
}

TEST(JokerScreen, ItsCardInTheLobbyGivesAGainItsSign) {
  Driver driver("?draws=1000#joker");
  EXPECT_TRUE(driver.type("1000\n").go("home").shows("Net +€"));
}

TEST(JokerScreen, ARandomTipUsesNoDrawAndATipCanBeReplayed) {
  Driver driver("?draws=7,8#joker");
  EXPECT_HAS(driver.tap("random").tap("primary").status(), "Drawn: 0007");
  const int tip = driver.joker_game().last->tip;
  EXPECT_HAS(driver.tap("same-tip").status(), "Drawn: 0008");
  EXPECT_EQ(driver.joker_game().last->tip, tip);
}

TEST(JokerScreen, NewRulesTakeTheResultOutOfTheStatus) {
  Driver driver("?draws=7#joker");
  EXPECT_EQ(driver.type("5\n").tap("menu").tap("digits-1").status().find("Drawn"), std::string::npos);
}

TEST(Ticket, SaysWhyDigitsThatAgreeDoNotCount) {
  EXPECT_TRUE(Driver("?draws=1235#joker").type("1234\n").shows("The last digit must be right"));
  EXPECT_TRUE(Driver("?draws=9234&mode=left#joker").type("1234\n").shows("The first digit must be right"));
  EXPECT_TRUE(Driver("?draws=5678#joker").type("1234\n").shows("90% of tickets"));
}

TEST(Reels, StopInCountingOrderAndTakeTheirTimeWhileDigitsMatch) {
  const joker::Ticket two{{}, 1234, 8934};
  EXPECT_GT(stop_seconds(two, 2) - stop_seconds(two, 1), 3 * (stop_seconds(two, 3) - stop_seconds(two, 2)));
  EXPECT_LT(roll_seconds({{}, 1234, 5678}), 1.5);
  Driver driver("?draws=8934#joker", std::make_shared<Storage>(), with_motion());
  EXPECT_TRUE(driver.type("1234\n").wait(stop_seconds(two, 0) + 0.01).shows("1 so far"));
  EXPECT_TRUE(driver.shows("Spent\u00A0€1.50 · won\u00A0€0.00"));
  EXPECT_TRUE(driver.wait(5).shows("Spent\u00A0€1.50 · won\u00A0€8.00"));
}

}  // namespace
}  // namespace tippstube
