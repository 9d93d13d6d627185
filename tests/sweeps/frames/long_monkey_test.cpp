#include "tests/support/monkey.h"

namespace tippstube {
namespace {

class FreeMonkey : public testing::TestWithParam<int> {};

TEST_P(FreeMonkey, FiveThousandInputsHitNoAssertionAndLeaveAGoodSave) {
  Driver driver("");
  Monkey monkey(driver, GetParam());
  for (int input = 1; input <= 5'000 && !HasFailure(); ++input) {
    SCOPED_TRACE(input);
    monkey.act();
    ASSERT_EQ(driver.shell.services().store.obstacle(), Obstacle::none);
    if (input % 500 == 0 && driver.platform.storage->entries.contains("v3.0.mastermind"))
      expect_a_good_save(driver);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, FreeMonkey, testing::Range(2026, 2030));

// It would seldom get far in these by itself.
class LedMonkey : public testing::TestWithParam<const char*> {};

TEST_P(LedMonkey, HitsNoAssertionAndLeavesAGoodSave) {
  Driver driver(GetParam());
  play_in(driver, driver.shell.services().router.place(), 2'000);
}

INSTANTIATE_TEST_SUITE_P(SideGames, LedMonkey,
                         testing::Values("?target=310#magic-seven", "#life", "#two-players"));

}  // namespace
}  // namespace tippstube
