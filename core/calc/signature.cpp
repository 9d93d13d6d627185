// One number over a long seeded run of all three games. Equal numbers show that two builds behave alike.
#include <array>
#include <cstdio>

#include "core/calc/command.h"
#include "core/joker/game.h"
#include "core/magic_seven/table.h"
#include "core/mastermind/game.h"

namespace tippstube::calc {
namespace {

constexpr int moves_per_game = 50'000;

class Run {
 public:
  void play_joker() {
    joker::Game game;
    for (int move = 0; move < moves_per_game; ++move) {
      game = joker::change_rules(game, {static_cast<joker::Mode>(player_.below(joker::mode_names.size())),
                                        player_.below(2) == 0 ? joker::short_length : joker::long_length});
      game = *joker::play(game, std::to_string(player_.below(joker::number_count(game.rules))), chance_);
      note(game.last->drawn);
      note(game.ledger.won());
    }
  }

  void play_mastermind() {
    mastermind::Game game{.given_up = true};
    for (int move = 0; move < moves_per_game; ++move) {
      if (game.is_over())
        game =
            start_game(mastermind::preset_rules[player_.below(mastermind::preset_rules.size())], {}, chance_);
      const mastermind::Shape shape = game.rules.shape;
      game = *play(game, code_text(code_at(shape, player_.below(code_count(shape)))));
      note(index_of(shape, game.secret));
      note(game.turns.back().pins.black);
      note(game.turns.back().pins.white);
    }
  }

  void play_magic_seven() {
    magic_seven::Table table;
    for (int move = 0; move < moves_per_game; ++move) {
      if (is_broke(table)) table = *start_afresh(table);
      const magic_seven::Field field = magic_seven::fields[player_.below(magic_seven::field_count)];
      if (const auto placed = place(table, {field, player_.below(magic_seven::starting_balance)}))
        table = *placed;
      if (player_.below(2) == 0) table = spin(table, chance_);
      note(table.balance);
    }
  }

  std::uint64_t hash() const { return hash_; }

 private:
  void note(std::int64_t fact) { hash_ = hash_text(std::to_string(fact) + ' ', hash_); }

  Generator player_ = Generator::for_stream("signature", "player");
  Chance chance_{Generator::for_stream("signature", "chance")};
  std::uint64_t hash_ = hash_text("");
};

}  // namespace

Answer signature(Arguments arguments) {
  if (!arguments.empty()) return BadCall{"signature takes no arguments"};
  Run run;
  run.play_joker();
  run.play_mastermind();
  run.play_magic_seven();
  std::array<char, 32> line{};
  std::snprintf(line.data(), line.size(), "signature=%016llx", static_cast<unsigned long long>(run.hash()));
  return std::string(line.data());
}

}  // namespace tippstube::calc
