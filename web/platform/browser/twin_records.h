#pragma once

#include <string>

#include "web/shell/shell.h"

namespace tippstube {

// The frame as js/twins.js reads it: a record about the page, then one for each twin.
std::string twin_records(Shell& shell);

}  // namespace tippstube
