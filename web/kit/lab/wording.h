#pragma once

#include "core/lab/link.h"
#include "web/text/locale.h"

namespace tippstube::lab {

std::string word_system(const Locale& say, magic_seven::System system);
std::string word_quantity(const Locale& say, Quantity quantity);
std::string word_limits(const Locale& say, Quantity quantity);
std::string word_link_fault(const Locale& say, const LinkFault& fault);

}  // namespace tippstube::lab
