#include "tests/support/soundness.h"

#include "core/joker/input.h"
#include "core/magic_seven/input.h"

namespace tippstube {
namespace {

Driver newcomer(const std::string& address, const App& played) {
  return Driver(address, std::make_shared<Storage>(), window_of(390, 760), played);
}

// A move in any game, or at least a look at it.
void play_on(Driver& driver) { driver.type("\b1\n"); }

bool typed_text_holds(const std::string& text) {
  const auto tip = joker::read_tip({}, text);
  const auto code = mastermind::read_code({4, 10, false}, text);
  const auto table = magic_seven::place({}, "e", text);
  return (!tip || (*tip >= 0 && *tip <= 9999)) && (!code || code->length == 4) &&
         (!table || table->balance + total_stake(table->bets) == 100);
}

}  // namespace

std::string fault_in_save(Driver& driver) {
  const Store& store = driver.shell.services().store;
  if (store.obstacle() != Obstacle::none) return "it is not saving";
  for (const Section* section : store.sections()) {
    const std::string text = section->text();
    const auto again = section->tidied(text);
    if (!again) return section->id + " refuses its own " + again.refusal().where;
    if (!section->check({text}).is_flawless()) return section->id + " drops a record of its own";
    if (*again != text) return section->id + " is read back differently";
  }
  return {};
}

std::string fault_after_import(const std::string& file, const App& played) {
  if (!read_save_file(file)) return {};  // most that the fuzzer tries, and no reason to open the places
  Driver importer = newcomer("#home", played);
  Store& store = importer.shell.services().store;
  const auto offered = store.read_file(file);
  if (!offered) return {};
  const Sections& sections = offered->sections;
  if (store.import(sections, Store::Import::merge) != Obstacle::none) return "it can't be merged";
  if (std::string fault = fault_in_save(importer); !fault.empty()) return fault + " after merging";
  if (store.import(sections, Store::Import::replace) != Obstacle::none) return "it can't be imported";

  Driver driver("#home", importer.platform.storage, window_of(390, 760), played);
  if (!driver.alert().empty()) return "the next visit says: " + driver.alert();
  for (const Place& place : played.places) {
    if (!find_value(sections, place.fragment())) continue;
    driver.shell.navigated("#" + std::string(place.fragment()));
    play_on(driver);
  }
  return fault_in_save(driver);
}

std::string fault_after_address(const std::string& address, const App& played) {
  Driver driver = newcomer(address, played);
  if (const std::string alert = driver.reloaded().alert(); !alert.empty())
    return driver.platform.address + " says: " + alert;
  play_on(driver);
  if (driver.shell.services().store.is_practice() && !driver.platform.storage->entries.empty())
    return "a practice run has saved";
  return fault_in_save(driver);
}

std::string fault_after_paste(const std::string& text, const App& played) {
  if (!typed_text_holds(text)) return "a reader of typed text gave a value out of range";
  Driver driver = newcomer("#home", played);
  for (const Place& place : played.places) {
    driver.enter(place).shell.paste(text);
    driver.press("Enter").shell.services().dialogs.close_all();
  }
  return fault_in_save(driver);
}

std::string fault_after_bytes(const std::string& bytes) {
  if (bytes.starts_with('{')) return fault_after_import(bytes);
  return bytes.find_first_of("?#") == 0 ? fault_after_address(bytes) : fault_after_paste(bytes);
}

}  // namespace tippstube
