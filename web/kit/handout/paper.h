// Real pages: a flow's twins become HTML, and its figures SVG.
#pragma once

#include "web/shell/place.h"

namespace tippstube::handout {

// The top panel or else the place. Empty if that is nothing to put on paper, such as a game's board.
std::string what_is_shown(const Services& services);

ui::Button print_button(const Services& services);
// Shows the content with a Print button. A title in it begins a new page.
Panel printable(const Services& services, const Phrase& title, const ui::Content& content);

}  // namespace tippstube::handout
