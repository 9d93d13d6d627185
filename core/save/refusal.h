#pragma once

#include <cstddef>
#include <string>

namespace tippstube {

inline constexpr std::size_t max_save_bytes = 2'000'000;
inline constexpr int max_save_depth = 32;

struct SaveRefusal {
  enum class Cause {
    empty,
    too_large,
    too_deep,
    not_json,
    not_a_save,
    newer_version,
    missing_value,
    unknown_value,
    repeated_value,
    bad_value
  };
  Cause cause = Cause::not_json;
  std::string where{};  // a path such as "magicSeven.bets[0].stake"; for not_json the line; for newer_version
                        // the version
  bool operator==(const SaveRefusal&) const = default;
};

}  // namespace tippstube
