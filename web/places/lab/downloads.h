#pragma once

#include "web/shell/place.h"

namespace tippstube::lab {

// Asks which of the page's tables to download, and for which spreadsheet. All of them come with the link.
void offer_csv(const Services& services, const LabPage& page, const std::string& link);

}  // namespace tippstube::lab
