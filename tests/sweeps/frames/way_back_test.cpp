// From every stop of every walk, each way back leads where one came from, and a reload shows the same.
#include "tests/support/expect.h"
#include "tests/support/walks.h"

namespace tippstube {
namespace {

std::string page_of(Driver& driver) {
  const Router& router = driver.settle().shell.services().router;
  return std::string(router.place().id) + "/" + router.screen().page().kind;
}

std::string where(Driver& driver) { return page_of(driver) + " " + whereabouts(driver); }

// By entry of the history: where the player was when that entry was last on top.
void note_entry(std::vector<std::string>& way, Driver& driver) {
  way.resize(std::ranges::count(driver.settle().platform.history, '\n'));
  way.back() = where(driver);
}

std::vector<std::string> texts_on(Driver& driver) {
  std::vector<std::string> names;
  for (const ui::Node& node : driver.settle().shell.scene().nodes()) {
    if (node.twin.role == ui::Role::title || node.twin.id == "home" || node.twin.id == "back")
      names.push_back(node.twin.name);
  }
  names.push_back(driver.shell.services().router.screen().subtitle());
  return names;
}

// A panel is work that needs no keeping. Those that show a part of the address come back.
void expect_same_after_reload(Driver& driver) {
  if (driver.shell.services().store.is_practice()) return;
  Driver reloaded(driver.platform.address, std::make_shared<Storage>(*driver.platform.storage),
                  window_of(390, 760), driver.played(), driver.platform.history);
  EXPECT_EQ(reloaded.platform.address, driver.platform.address);
  EXPECT_EQ(reloaded.alert(), "");
  if (page_of(driver).ends_with(" again")) return;  // a second try is never saved
  EXPECT_EQ(page_of(reloaded), page_of(driver));
  EXPECT_TRUE(driver.dialogs() > 0 || texts_on(reloaded) == texts_on(driver));
  EXPECT_TRUE(driver.dialogs() > 0 || reloaded.platform.history == driver.platform.history);
}

using Way = void (*)(Driver&);

void by_browser(Driver& driver) { driver.back(); }

void by_button(Driver& driver) {
  if (driver.dialogs() > 0) return static_cast<void>(driver.activate("panel-close"));
  if (driver.shell.services().router.screen().presents()) return by_browser(driver);
  driver.activate(driver.find("back") != nullptr ? "back" : "home");
}

// It first clears whatever is being typed.
void by_escape(Driver& driver) {
  const std::string from = where(driver);
  for (int press = 0; press < 3 && where(driver) == from; ++press) driver.press("Escape");
}

void expect_way_back(Driver& driver, std::vector<std::string> way, Way go_back) {
  for (way.pop_back(); !way.empty(); way.pop_back()) {
    if (go_back == by_button && driver.shell.services().router.is_home() && driver.dialogs() == 0) {
      by_browser(driver);
    } else {
      go_back(driver);
    }
    // One step may pass several entries.
    if (!way.back().empty()) {
      EXPECT_EQ(where(driver), way.back());
    }
    ASSERT_EQ(std::ranges::count(driver.settle().platform.history, '\n'), std::ssize(way));
  }
}

class WayBackSweep : public testing::TestWithParam<std::size_t> {};

TEST_P(WayBackSweep, LeadsWhereOneCameFromAndAReloadShowsTheSame) {
  const Walk walk = walks()[GetParam()];
  int stops = 0;
  walk.take(window_of(390, 760), [&](Driver& driver, const std::string& step) {
    SCOPED_TRACE(walk.name + ", after " + step);
    expect_same_after_reload(driver);
    ++stops;
  });
  for (int last = 0; last < stops; ++last) {
    std::vector<std::string> way;
    int stop = 0;
    const Way go_back = std::array{by_browser, by_button, by_escape}[last % 3];
    walk.take_until(last, window_of(390, 760), [&](Driver& driver, const std::string& step) {
      if (step.starts_with('>')) way.clear();  // which may go back before it goes on
      note_entry(way, driver);
      SCOPED_TRACE(walk.name + ", back from " + step);
      if (stop++ == last) expect_way_back(driver, way, go_back);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Walks, WayBackSweep, testing::Range<std::size_t>(0, walks().size()));

}  // namespace
}  // namespace tippstube
