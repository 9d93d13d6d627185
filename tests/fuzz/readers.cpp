#include "tests/fuzz/readers.h"

#include "core/magic_seven/input.h"
#include "core/profile/address.h"
#include "core/profile/save.h"

namespace tippstube {
namespace {

// What is accepted must play on, and be read back as it was written.
bool save_holds(std::string_view bytes) {
  const auto read = read_save(bytes);
  if (!read) return true;
  Profile profile = *read;
  const auto again = read_save(write_save(profile));
  if (!again || *again != profile) return false;
  Chance chance{Generator(1)};
  if (const auto undone = undo(profile.magic_seven)) profile.magic_seven = *undone;
  profile.magic_seven = spin(profile.magic_seven, chance);
  profile.joker = *play(profile.joker, "1", chance);
  const mastermind::Game game = profile.mastermind.active_game();
  if (const auto won = play(game, code_text(game.secret)))
    profile.mastermind = with_active_game(profile.mastermind, *won);
  return static_cast<bool>(read_save(write_save(profile)));
}

bool address_holds(std::string_view bytes) {
  const Address address = read_address(bytes);
  const Script script = address.script.value_or(Script{});
  for (const int draw : script.draws) {
    if (draw < 0 || draw >= script.bound) return false;
  }
  if (address.rules && find_fault(*address.rules)) return false;
  return !address.challenge || !find_fault(address.challenge->rules);
}

bool input_holds(std::string_view bytes) {
  const auto tip = joker::read_tip({}, bytes);
  const auto code = mastermind::read_code({4, 10, false}, bytes);
  const auto table = magic_seven::place({}, "e", bytes);
  magic_seven::read_field(bytes);
  return (!tip || (*tip >= 0 && *tip <= 9999)) && (!code || code->length == 4) &&
         (!table || table->balance + total_stake(table->bets) == 100);
}

}  // namespace

bool readers_hold(std::string_view bytes) {
  return save_holds(bytes) && address_holds(bytes) && input_holds(bytes);
}

}  // namespace tippstube
