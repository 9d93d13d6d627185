// Where a hint's figures come from.
#pragma once

#include "web/kit/working/source.h"

namespace tippstube::working {

struct Answer {
  std::string pins;
  int codes = 0;
  bool solves = false;
};

// A Mastermind guess, after which all codes together take `total` guesses, if that is proved.
Source of_guess(const std::vector<Answer>& answers, std::optional<std::int64_t> total);

}  // namespace tippstube::working
