// The question before a whole save is taken in. It shows what merging and replacing would each do.
#pragma once

#include <string>

#include "web/shell/place.h"

namespace tippstube {

// Or says why the file can't be taken.
void offer_import(const Services& services, const std::string& json);
void offer_earlier_state(const Services& services, const std::string& json);
// Asks only if something has been played since.
void offer_undo(const Services& services);

}  // namespace tippstube
