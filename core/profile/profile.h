// The three games and their settings.
#pragma once

#include <optional>

#include "core/joker/game.h"
#include "core/magic_seven/table.h"
#include "core/mastermind/boards.h"
#include "core/profile/settings.h"

namespace tippstube {

struct Profile {
  Settings settings{};
  joker::Game joker{};
  mastermind::Boards mastermind{};
  magic_seven::Table magic_seven{};
  bool operator==(const Profile&) const = default;
};

// Draws the first Mastermind code.
inline Profile new_profile(mastermind::Rules rules, Chance& chance) {
  return {.mastermind = {.free = mastermind::start_game(rules, {}, chance)}};
}

}  // namespace tippstube
