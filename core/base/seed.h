// Seeds that people read, type and send.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tippstube {

inline constexpr int max_seed_length = 64;  // in characters

bool is_valid_seed(std::string_view seed);

// Short, and without characters that look alike, so that it can be copied from a projector.
std::string fresh_seed(std::uint64_t entropy);

}  // namespace tippstube
