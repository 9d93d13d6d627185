#pragma once

#include "web/shell/place.h"

namespace tippstube {

// Export, import, the ways back from an import, and the saves that were set aside.
Panel data_panel(const Services& services);

// Shows what merging or replacing would do and asks, or says why the file can't be taken.
void offer_import(const Services& services, const std::string& json);
void report_delivery(Voice& voice, Delivery delivery, const std::string& detail);

}  // namespace tippstube
