// The folders' directions, and what it takes to add a game.
#include <filesystem>
#include <fstream>

#include "tests/ui/expect.h"
#include "tests/ui/fourth_game.h"

namespace tippstube {
namespace {

namespace fs = std::filesystem;

// Each may include only those before it.
constexpr std::array<std::string_view, 7> layers{"core/",        "web/text/", "web/widgets/", "web/shell/",
                                                 "web/screens/", "web/app/",  "web/platform/"};

std::ptrdiff_t layer_of(const std::string& path) {
  return std::ranges::find_if(layers, [&](std::string_view layer) { return path.starts_with(layer); }) -
         layers.begin();
}

std::string fault_in(const std::string& file, std::string line) {
  if (line.find("imgui_internal") != std::string::npos) return "ImGui's internals";
  if (line.starts_with("#include <imgui") && !file.starts_with("web/platform/") &&
      file != "web/widgets/painter.cpp")
    return "ImGui beside the painter";
  if (line.starts_with("#include \"")) {
    const std::string included = line.substr(line.find('"') + 1);
    if (layer_of(included) > layer_of(file)) return "against the direction";
    if (layer_of(file) == 4 && layer_of(included) == 4 &&
        *std::next(fs::path(file).begin(), 2) != *std::next(fs::path(included).begin(), 2))
      return "another screen's folder";
  }
  std::ranges::transform(line, line.begin(), [](unsigned char letter) { return std::tolower(letter); });
  for (const char* game : {"joker", "mastermind", "magic_seven", "magic-seven", "magic seven"}) {
    if ((file.starts_with("web/shell/") || file.starts_with("web/widgets/")) &&
        line.find(game) != std::string::npos)
      return "names a game";
  }
  return {};
}

TEST(Folders, GoOneWay) {
  int files = 0;
  for (const char* top : {"core", "web"}) {
    for (const auto& entry : fs::recursive_directory_iterator(top)) {
      if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
      ++files;
      std::ifstream source(entry.path());
      for (std::string line; std::getline(source, line);)
        EXPECT_EQ(fault_in(entry.path().generic_string(), line), "") << entry.path() << ": " << line;
    }
  }
  EXPECT_GT(files, 200);
}

TEST(Folders, TheCheckNoticesFaults) {
  EXPECT_NE(fault_in("web/shell/a.h", R"(#include "web/platform/canvas.h")"), "");
  EXPECT_NE(fault_in("web/screens/lab/a.h", R"(#include "web/screens/lobby/place.h")"), "");
  EXPECT_NE(fault_in("core/a.h", R"(#include "web/text/locale.h")"), "");
  EXPECT_NE(fault_in("web/shell/a.h", "Joker game;"), "");
}

TEST(Drawing, StartsNoJobAndSavesNothing) {
  for (const char* address : {"?lab=systems#lab", "?board=breaker#mastermind", "?lab=tickets#joker"}) {
    Driver driver(address, std::make_shared<Storage>(), window_of(1280, 800));
    EXPECT_FALSE(std::exchange(driver.platform.jobs, {}).empty()) << address;
    for (const Environment& window : {window_of(390, 760), window_of(1280, 800)})
      driver.shell.set_environment(window);
    EXPECT_TRUE(driver.settle().platform.jobs.empty() && driver.platform.storage->entries.empty()) << address;
  }
}

class FourthGame : public InOneBrowser {
 protected:
  FourthGame() { all.push_back(coin_place); }  // the one line
  Driver visit(std::string_view address) { return Driver(address, storage, window_of(390, 760), all); }

  std::vector<Place> all{places().begin(), places().end()};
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

}  // namespace
}  // namespace tippstube
