#include "tests/support/expect.h"

namespace tippstube {
namespace {

TEST(Lobby, ShowsEachGameAsItStands) {
  Driver driver("");
  EXPECT_TRUE(driver.shows("Tippstube") && driver.shows("Daily code: New today") && driver.shows("Odds lab"));
  driver.go("mastermind").type("1234\n").go("magic-seven").type("e").go("joker").type("1\n").tap("home");
  EXPECT_TRUE(driver.shows("Mastermind: Standard: row\u00A02") && driver.shows("Magic Seven: Balance €90") &&
              driver.shows("Spent\u00A0€1.50"));
  driver.tap("todays-code")
      .type(code_text(mastermind::daily_code(driver.platform.today())) + "\n")
      .tap("home");
  EXPECT_TRUE(driver.shows("Daily code: 1/10 · Streak 1") &&
              driver.shows("Mastermind: Standard: row\u00A02"));
  EXPECT_HAS(driver.tap("mastermind").status(), "Row 1: 1 2 3 4");
}

TEST(Lobby, NamesTheOwnGamesVariantAfterAFinishedDaily) {
  Driver driver("#mastermind");
  driver.tap("menu").tap("rules").activate("hard").tap("start").type("1234\n").tap("home").tap("todays-code");
  driver.type(code_text(mastermind::daily_code(driver.platform.today())) + "\n").tap("home");
  EXPECT_TRUE(driver.shows("Mastermind: Standard, hard: row\u00A02"));
}

TEST(Lobby, LeadsToEveryPageOfTheLab) {
  Driver driver("");
  EXPECT_TRUE(driver.tap("lab").shows("Players 26.75%"));
  EXPECT_EQ(driver.tap("lab-of-magic-seven").tap("lab-spins").platform.address, "?lab=spins#lab");
  EXPECT_FALSE(driver.tap("lab-systems").platform.jobs.empty());
  EXPECT_TRUE(driver.tap("home").platform.jobs.empty());
}

}  // namespace
}  // namespace tippstube
