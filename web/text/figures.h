// Calculated figures, with as many places as they deserve.
#pragma once

#include "web/text/locale.h"

namespace tippstube {

// With two places, but never rounded to none or all.
std::string word_chance(const Locale& say, double chance);
// "24/49 · 49.0%"
std::string word_share(const Locale& say, Fraction share);
// With cents only where they matter.
std::string word_money(const Locale& say, double euros);
// With as many places as its size calls for.
std::string word_mean(const Locale& say, double count);

}  // namespace tippstube
