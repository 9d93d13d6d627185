#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/magic_seven/rules.h"

namespace tippstube::magic_seven {

// A whole number of euros from 0 up, as German or English speakers write it: "10 €", "10,-", "1.000".
// It may be far above any balance; placing it checks that.
std::optional<Euros> read_stake(std::string_view text);

// A field's key, in either letter case.
std::optional<Field> read_field(std::string_view key);

// "4" or "7+3".
std::string outcome_text(Outcome outcome);
std::optional<Outcome> read_outcome(std::string_view text);

}  // namespace tippstube::magic_seven
