#include "tests/support/walks.h"

#include <set>

namespace tippstube {
namespace {

constexpr int most_explored_steps = 30;

// The frame and the settings are the same in every place, and the tour has them.
bool is_the_places_own(Driver& driver, const ui::Node& node) {
  const std::string& id = node.twin.id;
  const std::set<std::string> shared{"panel-close", "backdrop",  "language-", "theme-",
                                     "sound",       "vibration", "saved-data"};
  return !shared.contains(family_of(id)) && std::ranges::count(driver.played().places, id, &Place::id) == 0;
}

std::string untried_control(Driver& driver, std::set<std::string>& tried) {
  const std::vector<ui::Node>& nodes = driver.settle().shell.scene().nodes();
  // The stage comes before the bar above it.
  for (const bool in_frame : {false, true}) {
    for (const ui::Node& node : nodes) {
      if (node.press && node.is_in_frame == in_frame && is_the_places_own(driver, node) &&
          tried.insert(whereabouts(driver) + family_of(node.twin.id)).second)
        return node.twin.id;
    }
  }
  return {};
}

void explore(Driver& driver, const Place& place, int steps, const Visit& visit) {
  Router& router = driver.shell.services().router;
  std::set<std::string> tried;
  for (int step = 0; step < most_explored_steps; ++step) {
    if (&router.place() != &place && driver.dialogs() == 0) driver.enter(place);
    if (step == 0) visit(driver, "entering");
    if (step == steps) return;
    const std::string id = untried_control(driver, tried);
    if (id.empty() && driver.dialogs() == 0) return;
    visit(id.empty() ? driver.press("Escape") : driver.activate(id), id);
  }
}

}  // namespace

std::string family_of(const std::string& id) {
  const std::size_t dash = id.find_last_not_of("0123456789");
  const bool is_lettered = id.size() > 2 && id[id.size() - 2] == '-';
  return id.substr(0, is_lettered ? id.size() - 1 : dash + 1);
}

std::string whereabouts(Driver& driver) {
  const Services& services = driver.shell.services();
  std::string words(services.router.place().id);
  for (const auto& open : services.dialogs.all()) words += std::string(" > ") + open->panel.title.english;
  return words;
}

std::vector<Walk> explorations(const App& played) {
  std::vector<Walk> all;
  all.reserve(played.places.size());
  for (const Place& place : played.places) {
    all.push_back({"exploring-" + std::string(place.id),
                   [played, &place](int steps, const Environment& window, const Visit& visit) {
                     Driver driver("#" + std::string(place.fragment()), std::make_shared<Storage>(), window,
                                   played);
                     explore(driver, place, steps, visit);
                   }});
  }
  return all;
}

std::vector<Walk> walks(const App& played) {
  std::vector<Walk> all = explorations(played);
  for (const Route& route : routes()) {
    all.push_back({route.name, [played, route](int steps, const Environment& window, const Visit& visit) {
                     Driver driver(route.address, storage_for(route), window, played);
                     visit(driver, "loading");
                     for (const char* step : route.steps) {
                       if (steps-- == 0) return;
                       take_step(driver, route, step, false);
                       visit(driver, step);
                     }
                   }});
  }
  return all;
}

}  // namespace tippstube
