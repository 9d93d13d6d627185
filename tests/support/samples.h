// Saved sections and addresses, as the walks and the real saves have them. The sweeps spoil them, and the
// fuzzer starts from them.
#pragma once

#include <set>

#include "tests/support/driver.h"

namespace tippstube {

struct Samples {
  std::map<std::string, std::set<std::string>> sections;  // their texts, by name
  std::map<std::string, std::string>
      addresses;  // one for each part that a place names or writes, by "PART#FRAGMENT"
};

Samples collect_samples(const App& played = app());

}  // namespace tippstube
