// What leaves the lab: its link and its CSV files.
#pragma once

#include "web/screens/lab/pages.h"

namespace tippstube::lab {

std::string address_of(const Lab& lab);

// Asks for the spreadsheet's style, then exports the open page's results.
void offer_csv(Lab& lab);

}  // namespace tippstube::lab
