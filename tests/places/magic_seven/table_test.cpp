#include <cmath>

#include "tests/support/expect.h"
#include "web/places/magic_seven/wheel.h"

namespace tippstube {
namespace {

TEST(Wheel, StopsOnTheFirstNumberAndThenOnTheSecond) {
  const auto under_pointer = [](float turns) {
    return static_cast<int>((std::lround(-turns * 7) % 7 + 13) % 7 + 1);
  };
  for (int from = 1; from <= 7; ++from) {
    for (const magic_seven::Outcome outcome : magic_seven::outcomes) {
      EXPECT_EQ(under_pointer(wheel_turns(from, outcome, 0)), from);
      EXPECT_EQ(under_pointer(wheel_turns(from, outcome, first_stop_seconds())), outcome.first);
      EXPECT_EQ(under_pointer(wheel_turns(from, outcome, spin_seconds(outcome))), outcome.last());
    }
  }
}

TEST(MagicSevenScreen, HasEveryToolOnTheTable) {
  Driver driver("?draws=1,1#magic-seven");
  EXPECT_HAS(driver.tap("chip-5").tap("field-e").tap("field-2").tap("double").status(), "Balance €80");
  EXPECT_HAS(driver.tap("bets").tap("remove-2").status(), "Balance €90");
  EXPECT_HAS(driver.press("Escape").tap("clear").tap("undo").tap("primary").tap("repeat").status(),
             "€10 on even. Balance €80");
  EXPECT_HAS(driver.tap("all-in").tap("field-6").tap("primary").status(), "Balance €0");
  EXPECT_HAS(driver.tap("primary").status(), "Balance €100");
}

TEST(MagicSevenScreen, ARefusedStakeLeavesTheOldOne) {
  Driver driver("#magic-seven");
  driver.shell.paste("200");
  EXPECT_HAS(driver.alert(), "€100");
  EXPECT_HAS(driver.type("e").status(), "Balance €90");
}

}  // namespace
}  // namespace tippstube
