// What Joker and the life of tickets save.
#pragma once

#include "core/joker/game.h"
#include "core/joker/life.h"
#include "core/save/archive.h"

namespace tippstube::joker {

struct Save {
  static constexpr std::string_view section = "joker";
  static constexpr int version = 1;

  Game game{};
  std::string entry{};  // whatever was typed, judged only when it is played
  Ledger put_by{};      // by a reset

  void describe(Archive& archive);
  // Nothing tells which tickets two devices have in common, so the longer record is kept.
  void merge(const Save& other);
};

// For a ledger that was reset and is brought back.
Ledger sum(Ledger earlier, const Ledger& later);

struct LifeSave {
  static constexpr std::string_view section = "life";
  static constexpr int version = 1;
  // Seeds stay below this, so that every JSON tool keeps them exact.
  static constexpr std::int64_t seed_bound = max_total;

  std::optional<Life> life{};
  int watched = 0;  // of its tickets

  void describe(Archive& archive);
  void merge(const LifeSave& other);
};

}  // namespace tippstube::joker
