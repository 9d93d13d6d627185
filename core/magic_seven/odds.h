#pragma once

#include <span>

#include "core/base/fraction.h"
#include "core/magic_seven/rules.h"

namespace tippstube::magic_seven {

Fraction win_chance(Field field);
Fraction expected_return(Field field);

// Of what one euro on the field pays.
Fraction variance(Field field);

// That the bets together pay more than they cost.
Fraction chance_ahead(std::span<const Bet> bets);

// In euros a spin.
Fraction expected_loss(std::span<const Bet> bets);

}  // namespace tippstube::magic_seven
