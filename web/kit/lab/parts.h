// What the lab's pages are laid out with.
#pragma once

#include "web/kit/lab/pages.h"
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
void ask_for_choice(Dialogs& dialogs, const Phrase& title, const ui::Choice& choice);
Setting seed_setting(Pages& pages);

ui::Axis money_axis(const Locale& say, const Phrase& label);
ui::Axis percent_axis(const Locale& say, const Phrase& label);

inline constexpr int chance_places = 12;
inline constexpr int mean_places = 6;

struct Column {
  Column(const Phrase& phrase, bool holds_euros = false) : title(phrase), is_money(holds_euros) {}
  const Phrase& title;
  bool is_money;
};

void add_header(Csv& csv, const Locale& say, std::initializer_list<Column> columns);

}  // namespace tippstube::lab
