// What Magic Seven saves.
#pragma once

#include "core/magic_seven/goal_run.h"
#include "core/save/archive.h"

namespace tippstube::magic_seven {

struct Save {
  static constexpr std::string_view section = "magic-seven";
  static constexpr int version = 1;
  static constexpr Euros usual_stake = 10;

  Table table{};
  Euros stake = usual_stake;
  Statistics put_by{};  // by a reset
  std::optional<GoalRun> run{};
  bool shows_run = false;

  void describe(Archive& archive);
  // Nothing tells which spins two devices have in common, so the longer record is kept, with its balance.
  void merge(const Save& other);

  // With a fresh purse, the stake that lost everything must not do so again at the first tap.
  void calm_stake();
};

// For statistics that were reset and are brought back.
Statistics sum(Statistics earlier, const Statistics& later);

}  // namespace tippstube::magic_seven
