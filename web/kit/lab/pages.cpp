#include "web/kit/lab/pages.h"

#include "core/lab/setup.h"
#include "web/shell/dice.h"

namespace tippstube::lab {

void Pages::changed() {
  services.voice.clear_alert();
  calculate();
}

void Pages::draw_fresh_seed() { seed = fresh_seed(services.dice["lab-seeds"].generator().next()); }

std::function<void(bool)> Pages::watcher() {
  return [this](bool is_in_view) {
    is_in_view_ = is_in_view;
    if (seed.empty()) draw_fresh_seed();
    calculate();
  };
}

}  // namespace tippstube::lab
