#include "core/base/days.h"

#include <gtest/gtest.h>

namespace tippstube {
namespace {

TEST(DaySet, JoinsStretchesInAnyOrder) {
  const DaySet days({{10, 10}, {12, 12}, {5000, 5000}, {11, 11}, {10, 11}, {2, 2}});
  EXPECT_EQ(days.size(), 5);
  EXPECT_EQ(days.longest(), 3);
  EXPECT_EQ(days.length_until(11), 2);
  EXPECT_FALSE(days.holds(9) || days.holds(13) || days.holds(5001));
}

TEST(DayStanding, OnlyAFinishedTodayCanEndTheStreak) {
  const DaySet earned({{10, 12}});
  EXPECT_EQ(standing_on(13, earned, {DayState::begun, true}, {}).streak, 3);
  EXPECT_EQ(standing_on(13, earned, {DayState::failed, true}, {}).streak, 0);
  EXPECT_EQ(standing_on(14, earned, {}, {}).streak, 0);
  EXPECT_TRUE(standing_on(14, earned, {}, {DayState::begun, true}).is_yesterday_open);
  EXPECT_FALSE(standing_on(14, earned, {}, {DayState::begun, false}).is_yesterday_open);
}

}  // namespace
}  // namespace tippstube
