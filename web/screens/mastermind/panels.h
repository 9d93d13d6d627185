// Mastermind's dialogs, and the ways in which a game begins.
#pragma once

#include "web/app/session.h"

namespace tippstube {

// Each of these asks first if that would end a game under way.
void start_anew(Session& session, mastermind::Rules rules, mastermind::Variant variant);
void adopt_rules(Session& session, mastermind::Rules rules);  // goes on if the free game has them already
void accept_challenge(Session& session, const mastermind::Challenge& challenge);

void show_board(Session& session, mastermind::Board board);
void show_daily(Session& session, Day day);
void accept_daily(Session& session, Day day);
std::string challenge_link(Session& session, const mastermind::Challenge& challenge);

Panel rules_panel(Session& session);
Panel daily_panel(Session& session, const ui::Action& on_choice);  // also if the day chosen is shown already
Panel challenge_panel(Session& session);
Panel mastermind_help(Session& session);
ui::Button mastermind_statistics_button(Session& session);

}  // namespace tippstube
