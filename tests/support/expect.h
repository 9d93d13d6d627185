#pragma once

#include <gtest/gtest.h>

#include "tests/support/driver.h"

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)
#define EXPECT_LACKS(text, part) EXPECT_PRED_FORMAT2(testing::IsNotSubstring, part, text)

namespace tippstube {

// Mastermind's open row. An empty hole reads "e".
inline std::string draft(Driver& driver) {
  std::string holes;
  for (int hole = 0; const ui::Twin* twin = driver.find("hole-" + std::to_string(hole)); ++hole)
    holes += twin->name.substr(std::string_view("Hole 1: ").size(), 1);
  return holes;
}

// One browser, in which tabs are opened.
class InOneBrowser : public testing::Test {
 protected:
  Driver open(std::string_view address) { return Driver(address, storage); }
  std::string& entry(const std::string& name) { return storage->entries[name]; }

  std::shared_ptr<Storage> storage = std::make_shared<Storage>();
};

}  // namespace tippstube
