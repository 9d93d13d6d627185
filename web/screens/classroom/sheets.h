// What a teacher prints.
#pragma once

#include "web/screens/classroom/sitting.h"

namespace tippstube::classroom {

// With its solutions on a page of their own.
Panel worksheet_panel(const Services& services, const Progress& progress);
Panel teachers_panel(const Services& services);

}  // namespace tippstube::classroom
