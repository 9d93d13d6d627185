// The odds lab. It never touches the player's money, statistics or draws.
#pragma once

#include "web/app/session.h"

namespace tippstube {

Panel joker_lab(Session& session);
Panel magic_seven_lab(Session& session);

// Beside the game on wide screens: what each outcome pays for these bets.
void draw_magic_seven_odds(ui::Flow& flow, const magic_seven::Bets& bets);

// Opens the lab if the address holds a set-up for it.
void open_lab_link(Session& session, const Address& address);

}  // namespace tippstube
