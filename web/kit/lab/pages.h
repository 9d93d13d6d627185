// What a game's lab pages share: the seed, and being told when to calculate.
#pragma once

#include "web/shell/place.h"

namespace tippstube::lab {

class Pages {
 public:
  explicit Pages(const Services& all) : services(all) {}
  virtual ~Pages() = default;
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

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
