// From a link to the game that is shown, and back.
#pragma once

#include "web/places/mastermind/games.h"

namespace tippstube {

void follow_link(const Services& services, Games& games, const Query& query);
// Nothing for a free game that would open anyway.
Query parts_of_shown(const Games& games, Day today);
Query link_to_shown(const Games& games, Day today);
std::string link_to(const Services& services, const mastermind::Challenge& challenge);

}  // namespace tippstube
