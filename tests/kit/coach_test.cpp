#include "tests/support/expect.h"

namespace tippstube {
namespace {

TEST(Coach, EnterWaitsForTheHintAndTheGameIsMarked) {
  Driver driver("?draws=3215#mastermind");
  while (!driver.boards().free.is_over()) driver.type("h\n").finish_jobs();
  const mastermind::Boards& boards = driver.boards();
  EXPECT_EQ(driver.pegs().tally(mastermind::Preset::standard).hinted[boards.free.turns.size() - 1], 1);
}

TEST(Coach, NeverPlaysAHintOverARowInViewOrAfterCancel) {
  Driver driver("?draws=3215#mastermind");
  EXPECT_HAS(driver.type("6543h\n").finish_jobs().status(), "Row 1: 6 5 4 3");
  EXPECT_FALSE(driver.boards().free.hinted);
  driver.type("h\n").tap("hint-progress-cancel").type("h").finish_jobs();
  EXPECT_EQ(driver.boards().free.turns.size(), 1U);
}

TEST(Coach, ForgetsTheEnterOfAHintThatFailed) {
  Driver driver("?draws=3215#mastermind");
  driver.type("h\n");
  driver.shell.job_finished(driver.platform.jobs.begin()->first, std::nullopt);
  EXPECT_NE(driver.alert(), "");
  EXPECT_EQ(draft(driver.type("h").finish_jobs()), "1234");
  EXPECT_TRUE(driver.boards().free.turns.empty());
}

TEST(Coach, HintsAtAPossibleCodeInTheLastRow) {
  Driver driver("?repeats=yes&rows=4&draws=1116#mastermind");
  EXPECT_HAS(driver.type("1112\n1111\n1112\nh").finish_jobs().status(), "1 1 1 3. In the last row");
}

TEST(Coach, CountsTheRowsThatAreLeft) {
  Driver driver("?rows=4&draws=1264#mastermind");
  EXPECT_HAS(driver.type("h").finish_jobs().status(), "wins in time for 274 of the 360 codes");
  EXPECT_HAS(driver.type("1234\n1235\nh").finish_jobs().status(), "Best guess: 1 3 4 5");
  EXPECT_HAS(driver.status(), "Only 2 rows are left. With best play it is sure to win");
  driver.type("1254\n1264\n").tap("review").finish_jobs();
  EXPECT_TRUE(driver.shows("Best was 1 3 4 5") && driver.shows("counts as at least one more guess"));
  EXPECT_TRUE(driver.shows("With 2 rows left, the chance of winning fell from 100.0% to 66.7%."));
}

TEST(Coach, CallsNoDeviousAnswerBadLuck) {
  Driver driver("?seed=a#mastermind");
  driver.tap("menu").tap("rules").tap("devious").tap("start").type("1234\n");
  driver.tap("menu").tap("give-up").tap("confirm").tap("review").finish_jobs();
  EXPECT_TRUE(driver.shows("Saved by answers") && driver.shows("rated by the most guesses"));
  EXPECT_FALSE(driver.shows("luck") || driver.shows("on average"));
}

TEST(Coach, KeepsItsPromiseAgainstTheDeviousComputer) {
  Driver driver("?repeats=yes&seed=a#mastermind");
  driver.tap("menu").tap("rules").tap("devious").tap("start");
  EXPECT_HAS(driver.type("h").finish_jobs().status(), "wins in at most 5 guesses");
  EXPECT_HAS(driver.status(), "No guess is sure to win sooner");
  for (int row = 1; row < 5; ++row) driver.type("\nh").finish_jobs();
  EXPECT_HAS(driver.type("\n").status(), "Solved in 5");
}

TEST(Coach, ADeviousHintOutlastsAReload) {
  Driver driver("#mastermind");
  driver.tap("menu").tap("rules").tap("devious").tap("start").type("h").finish_jobs();
  EXPECT_TRUE(driver.reloaded().tap("why").shows("wins in at most 5 guesses"));
}

TEST(Coach, ThinksAheadOnlyOnceAskedAndInThePlayersTurn) {
  Driver driver("?draws=3215#mastermind");
  EXPECT_EQ(driver.type("1234\n").platform.ahead, "");
  const std::string second_row = driver.type("h").finish_jobs().platform.ahead;
  EXPECT_NE(second_row, "");
  const std::string third_row = driver.press("Escape").type("1235\n").platform.ahead;
  EXPECT_TRUE(!third_row.empty() && third_row != second_row);
  EXPECT_EQ(driver.go("joker").platform.ahead, "");
  EXPECT_EQ(driver.go("mastermind").platform.ahead, third_row);
  EXPECT_EQ(driver.type("3215\n").finish_jobs().platform.ahead, "");
  EXPECT_NE(driver.type("n").platform.ahead, "");
}

TEST(Coach, CallsTheOpeningOfBullsAndCowsBestAndEstimatesNothing) {
  Driver driver("?colours=10&seed=a#mastermind");
  EXPECT_HAS(driver.type("h").finish_jobs().status(), "Best guess: 1 2 3 4. Every opening is equally good");
  EXPECT_EQ(driver.status().find("estimate"), std::string::npos);
}

TEST(Coach, StatesNoChanceAgainstTheDeviousComputer) {
  Driver driver("?rows=4&seed=a#mastermind");
  driver.tap("menu").tap("rules").tap("devious").tap("start");
  for (int row = 0; row < 3; ++row) {
    EXPECT_HAS(driver.type("h").finish_jobs().status(), "too few to be sure of winning");
    driver.type("\n");
  }
  EXPECT_HAS(driver.type("h").finish_jobs().status(), "will dodge any guess");
  EXPECT_HAS(driver.type("\n").status(), "The code was");
}

TEST(Coach, ReviewsTheWorkedGameAndOffersASecondTry) {
  Driver driver("?draws=3215#mastermind");
  driver.type("1234\n3125\n3214\n3215\n").tap("review").finish_jobs();
  for (const char* said :
       {"360 → 72", "Costs 0.17 guesses", "Costs 0.33 guesses", "Row 1 had already ruled", "Accuracy: 88%"})
    EXPECT_TRUE(driver.shows(said)) << said;
  const std::string finished = driver.export_file();
  EXPECT_HAS(driver.press("Escape").tap("row-1").tap("retry").type("3215\n").status(), "Solved in 2");
  EXPECT_TRUE(driver.export_file() == finished);
}

TEST(Coach, NeverCallsAnEstimateBest) {
  Driver driver("?seed=1&pegs=5&colours=8&repeats=yes#mastermind");
  EXPECT_HAS(driver.type("11111\nh").finish_jobs(0.05).status(), "Good guess (estimate)");
  EXPECT_FALSE(driver.shows("Best"));
}

TEST(Coach, AProvedLineOfTheBookIsBestAtOnce) {
  Driver driver("?seed=1&pegs=5&colours=8&repeats=yes#mastermind");
  EXPECT_HAS(driver.type("h").finish_jobs(0.05).status(), "Best");
  EXPECT_EQ(draft(driver), "11234");
  EXPECT_HAS(driver.press("Escape").type("57785\nh").finish_jobs(0.05).status(), "Best");
}

// The second best opening takes 15 guesses more, over all 32,768 codes.
TEST(Coach, ATinyCostDoesNotReadAsNone) {
  Driver driver("?draws=83526&pegs=5&colours=8&repeats=yes#mastermind");
  driver.type("11223\n83526\n").tap("review").finish_jobs(0.05);
  EXPECT_TRUE(driver.shows("Costs 0.0005 guesses"));
}

TEST(Coach, CodesLeftCanBeSwitchedOff) {
  Driver driver("?draws=3215#mastermind");
  driver.tap("get-help").tap("aids").tap("codes-left-setting").go("mastermind").type("1234\n");
  EXPECT_EQ(driver.status(), "Row 1: 1 2 3 4. 1 black, 2 white.");
  EXPECT_FALSE(driver.shows("codes"));
}

}  // namespace
}  // namespace tippstube
