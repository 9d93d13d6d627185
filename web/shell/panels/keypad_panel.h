#pragma once

#include "web/shell/dialogs.h"

namespace tippstube {

// Asks for a number, by taps alone or by typing. `accept` takes the text and says whether the panel may
// close; if not, it should have refused with a message.
Panel keypad_panel(Dialogs& dialogs, const Phrase& title, const std::string& text,
                   std::function<bool(const std::string&)> accept);

}  // namespace tippstube
