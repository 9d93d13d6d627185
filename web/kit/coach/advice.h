// A hint with its reasons, and the list of the codes that are left.
#pragma once

#include "core/mastermind/candidates.h"
#include "core/mastermind/coach.h"
#include "web/shell/place.h"

namespace tippstube {

struct Advice {
  mastermind::Hint hint;
  mastermind::Shortcut shortcut;
  std::optional<int> rows_left;
  bool is_devious;                        // then no code is hidden, and no answer has a chance
  std::vector<mastermind::Group> groups;  // how the guess splits the codes, the largest first

  Advice(const mastermind::Position& position, const mastermind::Position& essence,
         const mastermind::Hint& found);
};

std::string word_advice(const Locale& say, const Advice& advice);
void draw_advice(ui::Flow& flow, const Services& services, const Advice& advice);

// A button with the verdict and a strip of the groups.
ui::Box advice_summary(const ui::Ui& ui, const Advice& advice, const ui::Action& explain);

Panel candidates_panel(const mastermind::Position& position);

}  // namespace tippstube
