#pragma once

#include "core/profile/address.h"
#include "web/text/locale.h"

namespace tippstube {

std::string word_fault(const Locale& say, const AddressFault& fault);

}  // namespace tippstube
