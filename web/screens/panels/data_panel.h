// Export, import and the saves that were set aside.
#pragma once

#include "web/app/session.h"

namespace tippstube {

Panel data_panel(Session& session);

// Shows what the file would replace and asks, or says why it can't be taken.
void offer_import(Session& session, const std::string& bytes);

void report_delivery(Session& session, Delivery delivery, const std::string& detail);

}  // namespace tippstube
