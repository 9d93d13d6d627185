#include "web/shell/lab/bench.h"

#include "core/lab/setup.h"
#include "web/shell/dice.h"

namespace tippstube::lab {

void Bench::changed() {
  services.voice.clear_alert();
  calculate();
}

void Bench::draw_fresh_seed() { seed = fresh_seed(services.dice["lab-seeds"].generator().next()); }

std::function<void(bool)> Bench::watcher() {
  return [this](bool is_in_view) {
    is_in_view_ = is_in_view;
    if (seed.empty()) draw_fresh_seed();
    calculate();
  };
}

}  // namespace tippstube::lab
