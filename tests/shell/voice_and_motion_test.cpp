#include "tests/support/expect.h"

namespace tippstube {
namespace {

TEST(Motion, InputSkipsItAndIsNotLost) {
  Driver driver("?draws=8934,5678#joker", std::make_shared<Storage>(), with_motion());
  EXPECT_FALSE(driver.type("1234\n").wait(0.6).shows("digits match"));
  EXPECT_TRUE(driver.type("\n").shows("2 digits match"));
  EXPECT_HAS(driver.type("5678\n").wait(6).status(), "Congratulations");
  EXPECT_FALSE(driver.wait(5).shell.needs_frame());
}

TEST(Motion, TheBalanceKeepsTheSecretUntilTheWheelStops) {
  Driver driver("?draws=7,3,1#magic-seven", std::make_shared<Storage>(), with_motion());
  driver.type("7p").wait(2);
  EXPECT_EQ(driver.table().balance, 150);
  EXPECT_HAS(driver.status(), "Balance €90");
  EXPECT_FALSE(driver.shows("€150"));
  EXPECT_HAS(driver.type("e").status(), "Balance €140");
}

TEST(Motion, TheSpinButtonOnlySkipsWhileTheWheelTurns) {
  Driver driver("?draws=4,2,6#magic-seven", std::make_shared<Storage>(), with_motion());
  EXPECT_EQ(driver.type("e").tap("primary").wait(0.4).find("primary")->name, "Skip");
  EXPECT_HAS(driver.wait(0.2).tap("primary").status(), "€10 on even wins €20");
  EXPECT_EQ(driver.type("pp").table().statistics.spins(), 3);
}

TEST(Messages, ARefusalMovesNoRowAndStaysOutOfPanels) {
  Driver driver("?draws=3215#mastermind");
  const ui::Rect hole = driver.type("1234\n1123").find("hole-0")->rect;
  EXPECT_HAS(driver.press("Enter").alert(), "repeated");
  EXPECT_EQ(driver.find("hole-0")->rect, hole);
  EXPECT_EQ(driver.tap("help").alert(), "");
  EXPECT_HAS(Driver("?lang=xx#joker").tap("help").alert(), "lang=xx");
}

TEST(Echo, SaysWhatAPressChangedAndLeavesTheStatus) {
  Driver driver("?draws=3215#mastermind");
  EXPECT_EQ(driver.type("1234\n").activate("colour-3").echo(), "Hole 1: 3");
  EXPECT_EQ(driver.press("Backspace").echo(), "Hole 1: empty");
  EXPECT_HAS(driver.status(), "1 black, 2 white");
  EXPECT_HAS(driver.activate("row-0").status(), "already played this in row 1");
  EXPECT_EQ(driver.activate("primary").echo(), "");
  EXPECT_HAS(driver.tap("menu").tap("rules").activate("preset-4").activate("pegs-more").echo(), "5");
  EXPECT_HAS(Driver("#joker").activate("key-1").activate("key-2").echo(), "12");
  EXPECT_EQ(Driver("#magic-seven").tap("stake").activate("key-2").activate("key-5").echo(), "Stake: 25");
}

TEST(Echo, GivesNoResultAwayEarly) {
  Driver driver("?draws=8934#joker", std::make_shared<Storage>(), with_motion());
  EXPECT_EQ(driver.type("1234").activate("primary").echo(), "");
}

TEST(Sound, IsOffUntilAskedFor) {
  Driver driver("#joker");
  EXPECT_EQ(driver.type("1\n").platform.notes_played, 0U);
  EXPECT_GT(driver.tap("menu").tap("sound").platform.notes_played, 0U);
}

TEST(Sound, TheWheelTicksAndOnlyEventsVibrate) {
  Driver driver("?draws=7,3#magic-seven", std::make_shared<Storage>(), with_motion());
  EXPECT_EQ(driver.type("e").platform.vibrations, 0);
  driver.tap("menu").activate("sound").press("Escape").type("p").platform.notes_played = 0;
  while (driver.shell.needs_frame()) driver.wait(1.0 / 60);
  EXPECT_GT(driver.platform.notes_played, 25U);
  const int vibrations = driver.wait(1).tap("menu").activate("vibration").platform.vibrations;
  EXPECT_GT(vibrations, 0);
  EXPECT_EQ(driver.press("Escape").type("q").platform.vibrations, vibrations);
}

}  // namespace
}  // namespace tippstube
