#include "tests/support/samples.h"

#include <filesystem>

#include "tests/support/walks.h"

namespace tippstube {
namespace {

void note_sections(Samples& samples, Driver& driver) {
  for (const Section* section : driver.shell.services().store.sections())
    samples.sections[section->id].insert(section->text());
}

void note_address(Samples& samples, const App& played, const std::string& address) {
  const MendedLink link = read_address(played.places, address);
  for (const Parameter& part : link.query) samples.addresses.emplace(part.name + "#" + link.place, address);
}

}  // namespace

Samples collect_samples(const App& played) {
  Samples samples;
  for (const Walk& walk : walks(played)) {
    walk.take(window_of(390, 760), [&](Driver& driver, const std::string& /*step*/) {
      note_sections(samples, driver);
      note_address(samples, played, driver.platform.address);
    });
  }
  for (const Place& place : played.places) {
    for (const std::string_view name : place.address_names)
      note_address(samples, played, "?" + std::string(name) + "=1#" + std::string(place.fragment()));
  }
  for (const auto& file : std::filesystem::directory_iterator("tests/saves")) {
    Driver driver("#home", std::make_shared<Storage>(), window_of(390, 760), played);
    driver.shell.file_received(file_text(file.path()));
    note_sections(samples, driver.activate("confirm"));
  }
  return samples;
}

}  // namespace tippstube
