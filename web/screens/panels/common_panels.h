// Dialogs and parts of dialogs that every game uses.
#pragma once

#include <span>

#include "web/app/session.h"
#include "web/text/common.h"

namespace tippstube {

// Asks before something that can't be undone. The focus starts on Cancel.
Panel confirm_panel(Session& session, const Phrase& question, ui::Content body, const Phrase& answer,
                    ui::Action action);
Panel confirm_panel(Session& session, const Phrase& question, const Phrase& explanation, const Phrase& answer,
                    ui::Action action);

// A button that opens a game's statistics, which end in a way to reset them.
ui::Button statistics_button(Session& session, ui::Content body, ui::Action reset);

void draw_key_list(ui::Flow& flow, std::span<const text::KeyHelp> keys);

}  // namespace tippstube
