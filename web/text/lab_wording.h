#pragma once

#include "core/lab/link.h"
#include "web/text/locale.h"

namespace tippstube::lab {

// With two places, but never rounded to none or all.
std::string word_chance(const Locale& say, double chance);
// "24/49 · 49.0%"
std::string word_share(const Locale& say, Fraction share);
// With cents only where they matter.
std::string word_money(const Locale& say, double euros);
// With as many places as its size calls for.
std::string word_mean(const Locale& say, double count);

std::string word_system(const Locale& say, magic_seven::System system);
std::string word_quantity(const Locale& say, Quantity quantity);
std::string word_limits(const Locale& say, Quantity quantity);
std::string word_fault(const Locale& say, const LinkFault& fault);

}  // namespace tippstube::lab
