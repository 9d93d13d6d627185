#pragma once

#include "core/mastermind/rules.h"
#include "web/shell/dialogs.h"

namespace tippstube {

Panel mastermind_help(mastermind::Shape shape);

}  // namespace tippstube
