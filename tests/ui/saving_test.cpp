#include <gtest/gtest.h>

#include "tests/ui/driver.h"

namespace tippstube {
namespace {

using testing::IsSubstring;

class Saving : public testing::Test {
 protected:
  Driver open(std::string_view address) { return Driver(address, storage); }
  std::string& entry(const std::string& name) { return storage->entries[name]; }

  std::shared_ptr<Storage> storage = std::make_shared<Storage>();
};

TEST_F(Saving, APracticeRunNeitherReadsNorChangesTheSave) {
  open("#magic-seven").type("e");
  const auto before = storage->entries;
  EXPECT_PRED_FORMAT2(IsSubstring, "Balance €110", open("?draws=4#magic-seven").type("ep").status());
  EXPECT_EQ(storage->entries, before);
}

TEST_F(Saving, ADamagedSaveIsSetAsideAndTheLastGoodCopyUsed) {
  open("#magic-seven").type("e");
  const std::string damaged = entry("save").erase(100);
  Driver driver = open("#magic-seven");
  EXPECT_PRED_FORMAT2(IsSubstring, "damaged", driver.alert());
  EXPECT_PRED_FORMAT2(IsSubstring, "Balance €80", driver.type("e").status());
  EXPECT_EQ(driver.tap("menu").activate("saved-data").tap("export-set-aside-1").platform.exported, damaged);
}

TEST_F(Saving, EachNewerSaveGetsItsOwnPlace) {
  for (const char* version : {"2", "3"}) {
    entry("save") = std::string(R"({"app":"tippstube","version":)") + version + "}";
    EXPECT_PRED_FORMAT2(IsSubstring, "newer version", open("").alert());
  }
  EXPECT_PRED_FORMAT2(IsSubstring, ":2}", entry("set-aside-1"));
  EXPECT_PRED_FORMAT2(IsSubstring, ":3}", entry("set-aside-2"));
}

TEST_F(Saving, ADamagedSaveThatCannotBeMovedIsNeverOverwritten) {
  entry("save") = "{";
  storage->is_full = true;
  Driver driver = open("#joker");
  EXPECT_PRED_FORMAT2(IsSubstring, "left as it is", driver.alert());
  EXPECT_TRUE(driver.type("1\n").shows("Not saving"));
  EXPECT_EQ(entry("save"), "{");
  storage->is_full = false;
  EXPECT_FALSE(driver.type("2\n").shows("Not saving"));
  EXPECT_EQ(entry("set-aside-1"), "{");
  EXPECT_EQ(read_save(entry("save"))->joker.ledger.tickets(), 2);
}

TEST_F(Saving, AMissingSaveComesBackFromItsCopy) {
  open("#magic-seven").type("e");
  storage->entries.erase("save");
  Driver driver = open("#magic-seven");
  EXPECT_PRED_FORMAT2(IsSubstring, "missing. The last good copy", driver.alert());
  EXPECT_PRED_FORMAT2(IsSubstring, "Balance €90", driver.status());
}

TEST_F(Saving, AnOldTabLeavesANewerVersionsSaveAlone) {
  Driver driver = open("#magic-seven");
  driver.type("e");
  entry("save") = R"({"app":"tippstube","version":2})";
  const auto before = storage->entries;
  driver.app.storage_changed();
  EXPECT_PRED_FORMAT2(IsSubstring, "newer version", driver.alert());
  EXPECT_TRUE(driver.type("e").shows("Not saving"));
  EXPECT_EQ(storage->entries, before);
}

TEST_F(Saving, GivingUpNeverHitsAGameThatAnotherTabHasOpened) {
  Driver driver = open("#mastermind");
  driver.type("1234\n").tap("menu").tap("give-up");
  Profile elsewhere = driver.profile();
  elsewhere.mastermind = open_daily(elsewhere.mastermind, driver.platform.day, driver.platform.day);
  entry("save") = write_save(elsewhere);
  EXPECT_TRUE(driver.tap("confirm").profile() == elsewhere);
}

TEST_F(Saving, ARefusedStakeIsNotSaved) {
  EXPECT_PRED_FORMAT2(IsSubstring, "€100", open("#magic-seven").type("=200\n").alert());
  EXPECT_PRED_FORMAT2(IsSubstring, "Balance €90",
                      open("#magic-seven").type("=7").press("Escape").type("e").status());
  open("#magic-seven").type("=7").tap("field-e");
  EXPECT_PRED_FORMAT2(IsSubstring, "Balance €76", open("#magic-seven").type("e").status());
}

TEST_F(Saving, FullStorageIsToldAndSavingResumes) {
  Driver driver = open("#magic-seven");
  driver.type("e");
  storage->is_full = true;
  EXPECT_PRED_FORMAT2(IsSubstring, "Not saving", driver.type("e").alert());
  storage->is_full = false;
  EXPECT_FALSE(driver.type("e").shows("Not saving"));
  EXPECT_EQ(read_save(entry("save"))->magic_seven.balance, 70);
}

TEST_F(Saving, AStaleTabCatchesUpBeforeItMoves) {
  Driver driver = open("#magic-seven");
  driver.type("e");
  Profile newer = *read_save(entry("save"));
  newer.magic_seven = *place(newer.magic_seven, "7", "30");
  entry("save") = write_save(newer);
  EXPECT_PRED_FORMAT2(IsSubstring, "€20 on even, €30 on 7. Balance €50", driver.type("e").status());
}

TEST_F(Saving, AnImportAsksFirstAndARefusedOneChangesNothing) {
  Driver driver = open("#magic-seven");
  const std::string file =
      driver.type("e").tap("menu").activate("saved-data").tap("export").platform.exported;
  driver.press("Escape").press("Escape").type("e");
  driver.app.file_received(file.substr(0, 200));
  EXPECT_PRED_FORMAT2(IsSubstring, "not valid JSON", driver.alert());
  driver.app.file_received(file);
  EXPECT_TRUE(driver.shows("€80") && driver.shows("€90"));
  EXPECT_EQ(driver.tap("decline").profile().magic_seven.balance, 80);
  driver.app.file_received(file);
  EXPECT_EQ(driver.tap("confirm").profile().magic_seven.balance, 90);
}

TEST_F(Saving, RulesInALinkAskBeforeEndingAGame) {
  open("#mastermind").type("1234\n");
  Driver driver = open("?pegs=5#mastermind");
  EXPECT_EQ(driver.profile().mastermind.free.turns.size(), 1U);
  EXPECT_EQ(driver.tap("confirm").profile().mastermind.free.rules.shape.pegs, 5);
}

TEST_F(Saving, ADailyFinishedAfterMidnightCountsForItsDayAndTheNextIsOffered) {
  Driver driver = open("#mastermind");
  const Day first = driver.platform.day;
  const mastermind::Game own = driver.type("1234\n").profile().mastermind.free;
  driver.tap("daily").tap("to-daily");
  ++driver.platform.day;
  driver.type(code_text(mastermind::daily_code(first)) + "\n").tap("share");
  EXPECT_EQ(driver.platform.shared_text,
            "Tippstube 2026-03-30 1/10\n⚫⚫⚫⚫\nhttps://example.org/?daily=2026-03-30#mastermind");
  EXPECT_EQ(driver.find("primary")->name, "Today’s code");
  driver.tap("primary").type(code_text(mastermind::daily_code(first + 1)) + "\n");
  EXPECT_EQ(driver.profile().mastermind.daily.streak(first + 1), 2);
  EXPECT_TRUE(driver.tap("primary").profile().mastermind.active_game() == own);
}

TEST_F(Saving, ResettingStatisticsAsksAndKeepsTheMoney) {
  Driver driver = open("#magic-seven");
  driver.type("epe").tap("menu").tap("statistics").activate("reset");
  const magic_seven::Table before = driver.profile().magic_seven;
  EXPECT_EQ(before.statistics.spins(), 1);
  const magic_seven::Table after = driver.tap("confirm").profile().magic_seven;
  EXPECT_EQ(after.statistics.spins(), 0);
  EXPECT_EQ(after.balance, before.balance);
  EXPECT_EQ(after.bets, before.bets);
}

}  // namespace
}  // namespace tippstube
