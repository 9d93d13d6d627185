#pragma once

#include <string>

#include "web/app/app.h"

namespace tippstube {

// The frame as js/twins.js reads it: a record about the page, then one for each twin.
std::string twin_records(App& app);

}  // namespace tippstube
