// Explain, notes, warnings, the review's lead, and coming back to past games and days.
#include "tests/support/expect.h"

namespace tippstube {
namespace {

using Tutor = InOneBrowser;

bool is_helped(Driver& driver) {
  const mastermind::Boards boards = driver.boards();
  return (boards.active == mastermind::Board::daily ? driver.pegs().daily.find(boards.day)->game
                                                    : boards.free)
      .hinted;
}
std::string note(Driver& driver, const char* id) { return driver.find(id)->name; }

// Against 5612, the row 1234 scores two white.
TEST_F(Tutor, ExplainSaysWhereToLookAndThenWhatFollows) {
  Driver driver("?draws=5612#mastermind");
  EXPECT_HAS(driver.type("e").status(), "Play any row first");
  EXPECT_FALSE(is_helped(driver));
  const std::string look = driver.type("1234\ne").status();
  EXPECT_HAS(look, "ow 1");
  EXPECT_TRUE(is_helped(driver));
  EXPECT_NE(driver.tap("next-step").status(), look);
  EXPECT_LACKS(driver.tap("explain").status(), "5 and");
  EXPECT_HAS(driver.type("e").status(), "5 and");
  EXPECT_HAS(driver.type("e").status(), "rule out no other colour");
  EXPECT_EQ(driver.tap("first-step").status(), look);
}

TEST_F(Tutor, WhatItSaysDoesNotDependOnTheSecret) {
  Driver one("?draws=5612#mastermind");
  Driver other("?draws=2165#mastermind");
  one.type("1234\n");
  other.type("1234\n");
  for (int press = 0; press < 6; ++press) EXPECT_EQ(one.type("e").status(), other.type("e").status());
}

TEST_F(Tutor, AStepFillsInTheNotesWhichOutlastRowsAndReloads) {
  Driver driver = open("#mastermind");
  driver.type("m")
      .tap("note-1-1")
      .tap("note-2-3")
      .tap("note-2-3")
      .tap("note-0-6")
      .press("Escape")
      .type("1234\n");
  Driver later = open("#mastermind");
  EXPECT_EQ(note(later.tap("notes"), "note-1-1"), "Place 1, colour 1: no");
  EXPECT_EQ(note(later, "note-2-3"), "Place 2, colour 3: yes");
  EXPECT_HAS(later.press("Escape").find("colour-6")->name, "crossed out");
  EXPECT_FALSE(is_helped(later));
  EXPECT_EQ(note(later.type("n").tap("confirm").type("m"), "note-1-1"), "Place 1, colour 1: open");

  Driver taught("?draws=5612#mastermind");
  taught.type("1234\nee").tap("note-it").type("m");
  for (const char* id : {"note-1-1", "note-2-2", "note-3-3", "note-4-4"})
    EXPECT_HAS(note(taught, id), ": no");
}

TEST_F(Tutor, TheNotesWorkByKeyboard) {
  Driver driver("#mastermind");
  EXPECT_EQ(driver.type("m").press("ArrowRight").press("ArrowDown").focus(), "note-2-2");
  EXPECT_EQ(note(driver.press("Enter"), "note-2-2"), "Place 2, colour 2: no");
}

TEST_F(Tutor, CheckingNotesFindsAWrongOneAndConfirmsNoLuckyOne) {
  const auto verdict = [](std::initializer_list<const char*> taps) {
    Driver driver("?draws=5612#mastermind");
    driver.type("1234\nm");
    for (const char* id : taps) driver.activate(id);
    return driver.activate("check-notes").status();
  };
  EXPECT_HAS(verdict({"note-1-1"}), "All your notes follow");
  EXPECT_HAS(verdict({"note-0-5"}), "You noted that the 5 is not in the code, but that can’t be");
  EXPECT_HAS(verdict({"note-1-5", "note-1-5"}), "the rows don’t show it yet");
}

TEST_F(Tutor, ARepeatedRowIsPointedOutButIsNoHelpAndCanBePlayed) {
  Driver driver("?draws=5612#mastermind");
  EXPECT_HAS(driver.type("1234\n1234").status(), "ow 1");
  EXPECT_EQ(driver.type("\n").boards().free.turns.size(), 2U);
  EXPECT_FALSE(driver.type("1235").shows("would show"));
  EXPECT_FALSE(is_helped(driver));
}

TEST_F(Tutor, ASettingPointsOutContradictionsWhichIsHelp) {
  Driver driver("?draws=5612#mastermind");
  driver.tap("menu").tap("aids").activate("warnings-2").go("mastermind").type("1234\n2156");
  EXPECT_FALSE(is_helped(driver));
  EXPECT_TRUE(driver.press("Escape").type("1235").shows("row 1 would show three black"));
  EXPECT_TRUE(is_helped(driver));
  EXPECT_EQ(driver.type("\n").boards().free.turns.size(), 2U);
}

TEST_F(Tutor, HardModeAndTheReviewGiveTheSameReason) {
  Driver hard("?draws=1234,5612#mastermind");
  hard.tap("menu").tap("rules").activate("hard").activate("start");
  EXPECT_HAS(hard.type("1234\n1235\n").alert(), "row 1 would show three black");
  Driver easy("?draws=5612#mastermind");
  easy.type("1234\n1235\n5612\n").finish_jobs().tap("review");
  for (const char* said :
       {"Row 2 mattered most", "row 1 would show three black", "What you could have known"})
    EXPECT_TRUE(easy.shows(said)) << said;
}

TEST_F(Tutor, HintedRowsEarnNoPraise) {
  Driver driver("?draws=1234#mastermind");
  driver.type("h").finish_jobs().type("\n").finish_jobs();
  EXPECT_FALSE(driver.shows("Every guess was the best"));
  EXPECT_TRUE(driver.tap("review").shows("From a hint"));
  EXPECT_FALSE(driver.shows("Accuracy: "));
}

// With the same needless guess twice.
void play_sloppily(Driver& driver) {
  const std::string secret = code_text(driver.type("n").boards().free.secret);
  const std::string wrong{secret.rbegin(), secret.rend()};
  driver.type(wrong + "\n" + wrong + "\n" + secret + "\n").finish_jobs();
}

TEST_F(Tutor, PastGamesCanBeReviewedAgainAndChartTheAccuracy) {
  Driver driver = open("#mastermind");
  play_sloppily(driver);
  play_sloppily(driver);
  Driver later = open("#mastermind");
  EXPECT_NE(later.tap("menu").tap("statistics").activate("history").find("accuracy-chart"), nullptr);
  EXPECT_TRUE(later.activate("past-0").finish_jobs().shows("Row 2 mattered most"));
}

TEST_F(Tutor, TheHistoryIsBounded) {
  Driver driver = open("#mastermind");
  for (int game = 0; game < 52; ++game) driver.type("n").type(code_text(driver.boards().free.secret) + "\n");
  EXPECT_NE(driver.tap("menu").tap("statistics").activate("history").find("past-49"), nullptr);
  EXPECT_EQ(driver.find("past-50"), nullptr);
}

TEST_F(Tutor, ASlipComesBackAsAnExerciseOnce) {
  Driver driver = open("#mastermind");
  play_sloppily(driver);
  const std::string secret = code_text(driver.boards().free.secret);
  EXPECT_HAS(driver.tap("menu").tap("puzzles").activate("slips").status(), "Here you once played");
  EXPECT_HAS(driver.type(secret + "\n").status(), "Puzzle solved");
  EXPECT_EQ(driver.tap("to-puzzles").find("slips"), nullptr);
}

TEST_F(Tutor, TheCalendarLeadsToTheNextUnplayedDayAndCountsDown) {
  Driver driver = open("#mastermind");
  driver.tap("daily")
      .tap("to-daily")
      .type(code_text(mastermind::daily_code(storage->day)) + "\n")
      .tap("daily");
  EXPECT_HAS(driver.find("day-today")->name, "1/10");
  EXPECT_TRUE(driver.shows("Next code in: 12 h 0 min") && driver.shows("Played: 1"));
  EXPECT_EQ(driver.activate("next-unplayed").boards().day, storage->day - 1);
}

TEST_F(Tutor, ADailyIsHardIfItWasBegunSo) {
  Driver driver = open("#mastermind");
  const std::string secret = code_text(mastermind::daily_code(storage->day));
  const std::string wrong{secret.rbegin(), secret.rend()};
  driver.tap("daily")
      .activate("daily-hard")
      .tap("to-daily")
      .type(wrong + "\n")
      .tap("daily")
      .activate("daily-hard");
  Driver later = open("#mastermind");
  EXPECT_HAS(later.type(wrong + "\n").alert(), "Hard mode");
  EXPECT_HAS(later.press("Escape").type(secret + "\n").tap("share").platform.shared_text, "2/10*");
}

}  // namespace
}  // namespace tippstube
