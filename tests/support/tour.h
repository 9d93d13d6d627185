// A way through every screen and panel. Tests inspect its stops, and tests/sheets draws them.
#pragma once

#include "tests/support/driver.h"

namespace tippstube {

struct Route {
  const char* name;
  const char* address;
  std::vector<const char*> steps;  // "@id" activates a twin, ">id" goes to a place; anything else is typed
  bool is_veteran = false;         // with a 15-digit balance, a long history, and a damaged save beside it
};

std::vector<Route> routes();
std::shared_ptr<Storage> storage_for(const Route& route);
void take_step(Driver& driver, const Route& route, const std::string& step, bool finishes_jobs = true);

enum class Shapes { left_out, painted };

// Calls `visit` after loading and after each step of each route.
void tour(const Environment& environment, Shapes shapes,
          const std::function<void(Driver&, const Route&, const std::string& step)>& visit);

}  // namespace tippstube
