// What the lab's pages are laid out with.
#pragma once

#include "web/screens/lab/pages.h"
#include "web/widgets/chart.h"

namespace tippstube::lab {

bool is_wide(const ui::Flow& flow);

// One under the other where there is no room.
void side_by_side(ui::Flow& flow, const ui::Content& left, const ui::Content& right, float left_share = 0.5F);

void headline(ui::Flow& flow, const std::string& words);

// A button that shows a setting's name and value.
struct Setting {
  std::string id;
  std::string name;
  std::string value;
  ui::Action change;
};

void draw_settings(ui::Flow& flow, const std::vector<Setting>& settings);

// Opens a panel of options. Choosing one closes it.
void ask_for_choice(Session& session, const Phrase& title, const ui::Choice& choice);

Setting seed_setting(Lab& lab);
std::vector<Setting> joker_settings(Lab& lab);

ui::Axis money_axis(const Locale& say, const Phrase& label);
ui::Axis percent_axis(const Locale& say, const Phrase& label);

}  // namespace tippstube::lab
