// What a teacher prints.
#pragma once

#include "web/places/lessons/open_lesson.h"

namespace tippstube::classroom {

// With its solutions on a page of their own.
Panel worksheet_panel(const Services& services, const lessons::Progress& progress);
Panel teachers_panel(const Services& services);

}  // namespace tippstube::classroom
