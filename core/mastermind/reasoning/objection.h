// What the earlier rows have against a guess.
#pragma once

#include <optional>
#include <span>

#include "core/mastermind/rules.h"

namespace tippstube::mastermind {

struct Objection {
  int row = 0;           // from 0
  bool repeats = false;  // the guess is that row's, which gives nothing away
  Pins would_show{};     // in that row, if the guess were the code
  bool operator==(const Objection&) const = default;
};

// The row that the guess repeats, or else the first that it contradicts. Nothing if it could be the code.
std::optional<Objection> objection_to(std::span<const Turn> turns, const Code& guess);

}  // namespace tippstube::mastermind
