// Where a ticket's figures come from.
#pragma once

#include "core/joker/rules.h"
#include "web/kit/working/source.h"

namespace tippstube::working {

Source of_ticket(joker::Rules rules);

}  // namespace tippstube::working
