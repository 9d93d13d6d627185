// Links to a code or a puzzle, and what can be wrong with them.
#pragma once

#include "web/shell/place.h"

namespace tippstube {

std::string word_board_fault(const Locale& say, const LinkFault& fault);

// Follows the link in a pasted message, or says why not. False if it holds none, and so is meant for the row.
bool follow_pasted_link(const Services& services, const std::string& message);

}  // namespace tippstube
