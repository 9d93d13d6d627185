// Random taps, keys, pastes and window sizes.
#pragma once

#include "tests/support/expect.h"
#include "web/shell/keyboard.h"

namespace tippstube {

class Monkey {
 public:
  Monkey(Driver& driver, std::uint64_t seed) : driver_(driver), random_(seed) {}

  void act() {
    const int roll = random_.below(100);
    if (roll < 40) return tap_a_control();
    if (roll < 48) return static_cast<void>(driver_.drag(anywhere(), anywhere()));
    if (roll < 52) return static_cast<void>(driver_.tap_at(anywhere()));
    if (roll < 93) return press_a_key();
    if (roll < 94) return paste_text(driver_.shell, random_.below(2) == 0 ? "1 2 3 4" : "€\xFF{0}\n 12");
    if (roll < 95) return resize();
    if (roll < 97) return static_cast<void>(driver_.finish_jobs(0.2, 40));
    driver_.wait(random_.below(20) / 10.0);
  }

 private:
  ui::Point anywhere() {
    const Environment& window = driver_.shell.preferences().environment;
    return {static_cast<float>(random_.below(window.pixels_across)),
            static_cast<float>(random_.below(window.pixels_down))};
  }

  void tap_a_control() {
    std::vector<std::string> ids;
    for (const ui::Node& node : driver_.settle().shell.scene().nodes()) {
      if (node.press) ids.push_back(node.twin.id);
    }
    const std::string& id = ids[random_.below(static_cast<int>(ids.size()))];
    random_.below(2) == 0 ? driver_.tap(id) : driver_.activate(id);
  }

  void press_a_key() {
    constexpr std::array named{"Enter",     "Enter",   "Enter",    "Backspace", "Escape", "Tab",
                               "ArrowLeft", "ArrowUp", "PageDown", "Delete",    "ä"};
    constexpr std::string_view typed = "123456123456123456123456789012345hpeemlxrnbwq=, ";
    driver_.press(random_.below(3) == 0 ? named[random_.below(named.size())]
                                        : std::string{typed[random_.below(typed.size())]});
  }

  void resize() {
    Environment window = window_of(1 + random_.below(1500), 1 + random_.below(1000));
    window.reduced_motion = random_.below(2) == 0;
    driver_.shell.set_environment(window);
  }

  Driver& driver_;
  Generator random_;
};

inline void expect_a_good_save(Driver& driver) {
  const std::string file = driver.export_file();
  Driver next_visit("#home", std::make_shared<Storage>(*driver.platform.storage));
  EXPECT_EQ(next_visit.alert(), "");
  EXPECT_EQ(next_visit.export_file(), file);
}

// The monkey is led back to the place, and now and then to the link that the driver was opened with.
inline void play_in(Driver& driver, const Place& place, int inputs) {
  Router& router = driver.shell.services().router;
  const Query link = router.opening().query;
  driver.go("mastermind").type("1");  // or each visit would deal another code
  Monkey monkey(driver, 2026);
  for (int input = 0; input < inputs && !testing::Test::HasFailure(); ++input) {
    SCOPED_TRACE(input);
    if (&router.place() != &place && (driver.dialogs() == 0 || router.place().fragment() != place.fragment()))
      driver.enter(place);
    if (input % 200 == 0) router.follow(link);
    if (input % 200 == 0 && driver.dialogs() == 0) driver.finish_jobs();
    monkey.act();
    ASSERT_EQ(driver.shell.services().store.obstacle(), Obstacle::none);
    if (input % 250 == 0) expect_a_good_save(driver);
  }
}

}  // namespace tippstube
