// A game's own parts of a link, as the core reads them.
#pragma once

#include "core/profile/address.h"
#include "web/text/locale.h"

namespace tippstube {

// About the parts from `first` to `last` in the order of AddressFault::Part; empty if they are all right.
std::string word_faults(const Locale& say, const Address& address, AddressFault::Part first,
                        AddressFault::Part last);

// Never empty.
std::string bad_draw_of(const Address& address);

}  // namespace tippstube
