// Where the wheel's figures come from.
#pragma once

#include "core/magic_seven/opening.h"
#include "web/kit/working/source.h"

namespace tippstube::working {

Source of_fields(magic_seven::Field first);
Working of_field(const Locale& say, magic_seven::Field field,
                 int top_payout = magic_seven::double_magic_multiple);
Source of_bets(const std::vector<magic_seven::Bet>& bets);
Source of_outcomes();
Source of_odd_streak(int length);
// With `counts_money`, a path's value is its mean gain rather than its chance of the goal.
Working of_opening(const Locale& say, const magic_seven::Opening& opening, Euros start, Euros goal,
                   bool counts_money = false);

}  // namespace tippstube::working
