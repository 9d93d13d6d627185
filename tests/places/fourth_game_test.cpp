// What it takes to add a game.
#include "tests/support/fourth_game.h"

#include "tests/support/expect.h"

namespace tippstube {
namespace {

class FourthGame : public InOneBrowser {
 protected:
  Driver visit(std::string_view address) { return Driver(address, storage, window_of(390, 760), played.app); }
  FourGames played;
};

TEST_F(FourthGame, IsInTheLobbyAndSaved) {
  EXPECT_HAS(visit("").tap("coin").tap("primary").tap("primary").status(), "2 tosses");
  EXPECT_HAS(visit("").status(), "Coin. 2 tosses");
  EXPECT_TRUE(visit("#home").shows("Coin: 2 tosses"));
}

TEST_F(FourthGame, IsLinkedToWithItsOwnPartsSeedAndLabPage) {
  EXPECT_EQ(visit("?side=tails").platform.address, "?side=tails#coin");
  const auto tosses = [&](const char* link) { return visit(link).type("tttttttttttttttt").status(); };
  EXPECT_EQ(tosses("?seed=a#Coin."), tosses("?seed=a#coin"));
  EXPECT_TRUE(visit("?lab=halves#coin").shows("Half of all tosses"));
  EXPECT_TRUE(storage->entries.empty());
}

TEST_F(FourthGame, IsExportedAndOutlastsABuildWithoutIt) {
  visit("#coin").type("ttt");
  const std::string file = Driver("#joker", storage).type("1\n").export_file();
  storage->entries.clear();
  Driver driver = visit("#coin");
  driver.shell.file_received(file);
  EXPECT_TRUE(driver.tap("merge").shows("3 tosses"));
}

TEST_F(FourthGame, ReadsItsEarlierVersionAndTakesItsOwnExport) {
  entry("v3.0.coin") = R"({"version":1,"tosses":5,"won":2})";
  const std::string file = visit("#coin").type("t").export_file();
  storage->entries.clear();
  Driver driver = visit("#coin");
  driver.shell.file_received(file);
  EXPECT_TRUE(driver.tap("confirm").shows("6 tosses"));
}

}  // namespace
}  // namespace tippstube
