// What the pins mean, for a newcomer.
#pragma once

#include "core/mastermind/rules.h"
#include "web/widgets/flow.h"

namespace tippstube {

ui::Box pin_sample(bool is_black);
ui::Box legend(const Locale& say);
void draw_legend(ui::Flow& flow);
// This very answer, in words.
ui::Box answer_in_words(const Locale& say, mastermind::Pins pins);

}  // namespace tippstube
