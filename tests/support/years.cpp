#include "tests/support/years.h"

#include "core/mastermind/puzzles/puzzle_link.h"

namespace tippstube {
namespace {

using namespace mastermind;

Game won_in_five(Game game, Chance& chance) {
  while (game.turns.size() < 4) {
    const Code guess = code_at(game.rules.shape, chance.below(code_count(game.rules.shape)));
    if (guess != game.secret) game = *play(game, code_text(guess));
  }
  return *play(game, code_text(game.secret));
}

void play_mastermind(Save& save, Day day, Chance& chance, const std::string& device) {
  const Game daily = won_in_five({.secret = daily_code(day)}, chance);
  save.daily.keep(day, daily, day);
  save.remember(day, daily, 90);
  save.puzzles.keep({.id = puzzle_id(daily_puzzle(day)), .state = PuzzleAttempt::State::solved}, day, day);
  for (int game = 0; game < 2; ++game) {
    save.keep_free(won_in_five(save.boards.free, chance), device);
    save.start_free(start_game(standard_rules, {}, chance), device);
  }
}

}  // namespace

std::shared_ptr<Storage> after_days_of_play(int days, std::uint64_t device,
                                            const std::function<bool(Day)>& plays) {
  const std::shared_ptr<Storage> storage = device_number(device);
  const std::string id = short_id(device);
  Chance chance{Generator(device)};
  Save pegs{{.free = start_game(standard_rules, {}, chance)}};
  joker::Save tickets;
  magic_seven::Save wheel;
  wheel.table.balance = 100'000;
  for (Day day = storage->day - days; day < storage->day; ++day) {
    if (!plays(day)) continue;
    play_mastermind(pegs, day, chance, id);
    for (int ticket = 0; ticket < 2; ++ticket) tickets.keep_ticket(*play(tickets.game, "1234", chance), id);
    for (int round = 0; round < 10; ++round)
      wheel.keep(spin(*place(wheel.table, {magic_seven::Field::odd, 1}), chance), id);
  }
  storage->entries = storage_with(pegs, tickets, wheel)->entries;
  storage->entries["v3.device"] = id;
  return storage;
}

}  // namespace tippstube
