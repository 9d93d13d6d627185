// Mastermind's section of the save, which the puzzles share.
#pragma once

#include "core/mastermind/saved/save.h"
#include "web/shell/place.h"
#include "web/shell/saving/saved.h"

namespace tippstube {

Saved<mastermind::Save> open_mastermind_save(const Services& services, ui::Action on_change);

}  // namespace tippstube
