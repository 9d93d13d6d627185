// Sections in storage: damage, other tabs, and other versions.
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/expect.h"

namespace tippstube {
namespace {

using Json = nlohmann::json;

class Saving : public InOneBrowser {
 protected:
  void edit(const std::string& name, const char* pointer, const Json& value) {
    Json document = Json::parse(entry(name));
    document[Json::json_pointer(pointer)] = value;
    entry(name) = document.dump();
  }

  static void expect_same_games(Driver& driver, const std::string& file) {
    EXPECT_TRUE(driver.joker_game() == state_in_file<joker::Save>(file).game);
    EXPECT_TRUE(driver.boards() == state_in_file<mastermind::Save>(file).boards);
    EXPECT_TRUE(driver.table() == state_in_file<magic_seven::Save>(file).table);
    EXPECT_EQ(driver.saved<magic_seven::Save>().stake, state_in_file<magic_seven::Save>(file).stake);
    EXPECT_EQ(driver.saved<Settings>().theme, state_in_file<Settings>(file).theme);
  }

  static void expect_exported_again(Driver& driver, const std::string& file) {
    const Json exported = Json::parse(driver.export_file()).flatten();
    const Json original = Json::parse(file).flatten();
    for (const auto& [pointer, value] : original.items())
      EXPECT_EQ(exported.value(pointer, Json("lost")), value) << pointer;
  }

  // What the page of format version 1 leaves behind.
  void play_in_version_1(const char* pointer, const Json& value) {
    edit("save", pointer, value);
    entry("backup-v1") = entry("save");
  }
};

TEST_F(Saving, MerelyOpeningThePageSavesNothing) {
  for (const char* address : {"", "#joker", "#mastermind", "#magic-seven", "#lab"})
    EXPECT_EQ(open(address).alert(), "");
  EXPECT_TRUE(storage->entries.empty());
}

TEST_F(Saving, OneBadValueCostsOnlyItsOwnSection) {
  open("#joker").type("1\n").go("magic-seven").type("e");
  for (const char* name : {"v2.joker", "v2.joker.backup"}) edit(name, "/game/digits", 5);
  Driver driver = open("#magic-seven");
  EXPECT_HAS(driver.alert(), "Joker: the save is damaged. There is no good copy");
  EXPECT_HAS(driver.status(), "Balance €90");
  EXPECT_HAS(entry("set-aside-1"), R"("digits":5)");
  EXPECT_EQ(open("#magic-seven").alert(), "");
}

TEST_F(Saving, ADamagedSectionIsSetAsideAndTheLastGoodCopyUsed) {
  open("#magic-seven").type("e");
  const std::string damaged = entry("v2.magic-seven").erase(100);
  Driver driver = open("#magic-seven");
  EXPECT_HAS(driver.alert(), "damaged. The last good copy");
  EXPECT_HAS(driver.type("e").status(), "Balance €80");
  EXPECT_EQ(driver.tap("menu").activate("saved-data").tap("export-set-aside-1").platform.exported, damaged);
}

TEST_F(Saving, ADamagedSectionThatCannotBeMovedIsNeverOverwritten) {
  entry("v2.joker") = "{";
  storage->is_full = true;
  Driver driver = open("#joker");
  EXPECT_HAS(driver.alert(), "left as it is");
  EXPECT_TRUE(driver.type("1\n").shows("Not saving"));
  EXPECT_EQ(entry("v2.joker"), "{");
  storage->is_full = false;
  EXPECT_FALSE(driver.type("2\n").shows("Not saving"));
  EXPECT_EQ(entry("set-aside-1"), "{");
  EXPECT_EQ(open("").joker_game().ledger.tickets(), 2);
}

TEST_F(Saving, AMissingSectionComesBackFromItsCopyOrIsTold) {
  open("#magic-seven").type("e");
  storage->entries.erase("v2.magic-seven");
  Driver driver = open("#magic-seven");
  EXPECT_HAS(driver.alert(), "missing. The last good copy");
  EXPECT_HAS(driver.status(), "Balance €90");
  storage->entries.erase("v2.magic-seven");
  entry("v2.magic-seven.backup") = "{";
  EXPECT_HAS(open("#magic-seven").alert(), "missing. There is no good copy");
  storage->entries = {{"backup-v1", "{"}};
  EXPECT_HAS(open("#joker").alert(), "missing. There is no good copy");
}

TEST_F(Saving, AMissingKeyHasItsDefaultAndAnUnknownOneIsKept) {
  entry("v2.magic-seven") = R"({"version":1,"table":{"balance":70},"felt":{"colour":"blue"}})";
  entry("v2.roulette") = R"({"version":4,"wheel":[0]})";
  Driver driver = open("#magic-seven");
  EXPECT_EQ(driver.alert(), "");
  EXPECT_HAS(driver.type("e").status(), "Balance €60");
  const Json sections = Json::parse(driver.export_file())["sections"];
  EXPECT_EQ(sections["magic-seven"]["felt"]["colour"], "blue");
  EXPECT_EQ(sections["roulette"], Json::parse(entry("v2.roulette")));
  Driver elsewhere("#joker");
  elsewhere.shell.file_received(driver.export_file());
  EXPECT_EQ(elsewhere.tap("confirm").export_file(), driver.export_file());
}

TEST_F(Saving, AnOlderPageOverNewerDataOnlyReads) {
  Driver already_open = open("#magic-seven");
  already_open.type("e");
  edit("v2.magic-seven", "/version", 2);
  const auto before = storage->entries;
  Driver driver = open("#magic-seven");
  EXPECT_HAS(driver.alert(), "newer version");
  EXPECT_HAS(driver.status(), "Balance €90");
  EXPECT_TRUE(driver.type("e").go("joker").type("1\n").shows("Not saving"));
  EXPECT_TRUE(already_open.type("e").shows("Not saving"));
  driver.shell.file_received(real_save("version-1"));
  EXPECT_HAS(driver.tap("confirm").alert(), "Nothing was imported");
  EXPECT_EQ(storage->entries, before);
}

TEST_F(Saving, Version1IsTakenOverWholeAndLeftInPlace) {
  entry("save") = real_save("version-1");
  Driver driver = open("");
  EXPECT_EQ(driver.alert(), "");
  expect_same_games(driver, real_save("version-1"));
  driver.go("joker").type("1\n");
  EXPECT_EQ(entry("save"), real_save("version-1"));
  EXPECT_EQ(open("").joker_game().ledger.tickets(), 4);
}

TEST_F(Saving, Version1IsMigratedOnce) {
  entry("save") = real_save("version-1");
  open("#joker").tap("menu").tap("statistics").activate("reset").tap("confirm");
  play_in_version_1("/joker/ticketsByMatches/0", 90);
  const auto before = storage->entries;
  EXPECT_EQ(open("").joker_game().ledger.tickets(), 0);
  EXPECT_EQ(storage->entries, before);
}

TEST_F(Saving, AMigrationThatFoundNoRoomIsTriedAgain) {
  entry("save") = real_save("version-1");
  storage->is_full = true;
  EXPECT_HAS(open("#joker").alert(), "the storage is full");
  storage->is_full = false;
  Driver driver = open("");
  expect_same_games(driver, real_save("version-1"));
}

TEST_F(Saving, AnImportOfVersion1NamesABadValueAsTheFileDoes) {
  entry("file") = real_save("version-1");
  edit("file", "/magicSeven/bets/1/field", "m");
  Driver driver("#joker");
  driver.shell.file_received(entry("file"));
  EXPECT_HAS(driver.alert(), "magicSeven.bets[1].field");
}

TEST_F(Saving, ABadValueInVersion1CostsOnlyItsGame) {
  entry("save") = real_save("version-1");
  play_in_version_1("/mastermind/day", "1969-12-31");
  Driver driver = open("");
  EXPECT_HAS(driver.alert(), "damaged");
  EXPECT_TRUE(driver.table() == state_in_file<magic_seven::Save>(real_save("version-1")).table);
  EXPECT_EQ(entry("set-aside-1"), entry("save"));
}

TEST_F(Saving, ARealExportOfEachVersionOpensWhole) {
  for (int version = 1; version <= save_version; ++version) {
    Driver driver("#joker");
    const std::string file = real_save("version-" + std::to_string(version));
    driver.shell.file_received(file);
    expect_same_games(driver.tap("confirm"), file);
    if (version > 1) expect_exported_again(driver, file);
  }
}

TEST_F(Saving, ARealExportWithEveryKeyFilledInOpensWhole) {
  const std::string file = real_save("version-2-full");
  Driver driver = open("#home");
  driver.shell.file_received(file);
  EXPECT_EQ(Json::parse(driver.tap("confirm").export_file()), Json::parse(file));
}

TEST_F(Saving, ARealExportResumesAPuzzleAGoalRunALifeAndAMatch) {
  const std::string file = real_save("version-2-in-mid-play");
  Driver driver = open("#home");
  driver.shell.file_received(file);
  expect_exported_again(driver.tap("confirm"), file);
  EXPECT_TRUE(open("#two-players").shows("Round 2 of 2"));
  EXPECT_TRUE(open("#life").shows("14 October 2050"));
  EXPECT_TRUE(open("#magic-seven").shows("Goal €200"));
}

TEST_F(Saving, TwoTabsThatMoveInDifferentGamesAtOnceBothKeepTheirMove) {
  open("#joker").type("1\n").go("magic-seven").type("e");
  // Neither sees the other's write before its own.
  const auto before = storage->entries;
  for (const auto& [address, keys] : {std::pair{"#joker", "2\n"}, {"#magic-seven", "o"}}) {
    Driver tab(address, std::make_shared<Storage>(Storage{before}));
    for (const auto& [name, text] : tab.type(keys).platform.storage->entries) {
      if (!before.contains(name) || before.at(name) != text) entry(name) = text;
    }
  }
  EXPECT_EQ(open("").joker_game().ledger.tickets(), 2);
  EXPECT_EQ(open("").table().balance, 80);
}

TEST_F(Saving, AStaleTabCatchesUpBeforeItMoves) {
  Driver driver = open("#magic-seven");
  driver.type("e");
  open("#magic-seven").type("7");
  EXPECT_HAS(driver.type("e").status(), "€20 on even, €10 on 7. Balance €70");
}

TEST_F(Saving, ARefusedStakeIsNotSaved) {
  EXPECT_HAS(open("#magic-seven").type("=200\n").alert(), "€100");
  EXPECT_HAS(open("#magic-seven").type("=7").press("Escape").type("e").status(), "Balance €90");
  open("#magic-seven").type("=7").tap("field-e");
  EXPECT_HAS(open("#magic-seven").type("e").status(), "Balance €76");
}

TEST_F(Saving, FullStorageIsToldAndSavingResumes) {
  Driver driver = open("#magic-seven");
  driver.type("e");
  storage->is_full = true;
  EXPECT_HAS(driver.type("e").alert(), "Not saving: the storage is full");
  storage->is_full = false;
  EXPECT_FALSE(driver.go("joker").type("1").shows("Not saving"));
  EXPECT_EQ(open("").table().balance, 80);
}

TEST_F(Saving, TheTrueObstacleIsNamed) {
  storage->is_blocked = true;
  Driver driver = open("#joker");
  EXPECT_HAS(driver.alert(), "the storage is blocked");
  EXPECT_FALSE(driver.type("1").tap("menu").activate("saved-data").shows("are saved"));
  EXPECT_TRUE(driver.shows("the storage is blocked"));
  storage->is_blocked = false;
  for (int slot = 1; slot <= 20; ++slot) entry("set-aside-" + std::to_string(slot)) = "x";
  entry("v2.joker") = "{";
  EXPECT_HAS(open("#joker").alert(), "20 damaged copies are set aside already");
}

TEST_F(Saving, ItSaysHowToBeSafeAndAsksToBeKept) {
  Driver driver = open("#joker");
  EXPECT_FALSE(driver.platform.was_asked_to_keep);
  EXPECT_TRUE(driver.type("1\n").platform.was_asked_to_keep);
  EXPECT_TRUE(driver.tap("menu").activate("saved-data").shows("7 days") && driver.shows("install"));
  driver.platform.safety = StorageSafety::framed;
  EXPECT_TRUE(driver.press("Tab").shows("as soon as it quits"));
}

}  // namespace
}  // namespace tippstube
