#pragma once

#include <string_view>

namespace tippstube {

// Gives the bytes to the save, address and input readers. False if one accepts something that breaks a rule.
bool readers_hold(std::string_view bytes);

}  // namespace tippstube
