// What a game's lab pages share: the seed, and being told when to calculate.
#pragma once

#include "web/shell/place.h"

namespace tippstube::lab {

class Bench {
 public:
  explicit Bench(const Services& all) : services(all) {}
  virtual ~Bench() = default;
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;

  // After an accepted change of the set-up, which empties the alert.
  void changed();
  void draw_fresh_seed();
  // For LabPage::set_in_view of a page with jobs.
  std::function<void(bool)> watcher();

  const Services& services;
  std::string seed;  // drawn when it is first needed

 protected:
  // Starts the jobs that the set-up needs, or stops them while they are out of view.
  virtual void calculate() = 0;

  bool is_in_view_ = false;
};

}  // namespace tippstube::lab
