// What Magic Seven saves.
#pragma once

#include <optional>
#include <string_view>

#include "core/magic_seven/goal_run.h"
#include "core/save/counts.h"
#include "core/save/play_id.h"

namespace tippstube::magic_seven {

struct Save {
  static constexpr std::string_view section = "magic-seven";
  static constexpr int version = 2;
  static constexpr Euros usual_stake = 10;

  Table table{};  // of free play. Its statistics follow from the next three
  Counts counts{};
  std::int64_t table_spins = 0;  // that this purse has seen, whatever was reset or merged
  std::vector<Spin> recent{};    // the last of those
  Euros stake = usual_stake;
  std::optional<GoalRun> run{};
  PlayId run_id{};
  bool shows_run = false;

  void describe(Archive& archive);
  // The statistics add up. Two purses can't, so the one with more spins stays.
  void merge(const Save& other);
  void share(const std::string& fresh_id) { run_id.share(run_headway(), fresh_id); }
  // Whether the later save has another purse, which has not come from this one.
  bool loses_purse_to(const Save& later) const;

  // The free table after one move.
  void keep(const Table& moved, const std::string& device);
  void reset(const std::string& device);
  void undo_resets();

  Headway run_headway() const;
  void start_run(Euros goal);

  // With a fresh purse, the stake that lost everything must not do so again at the first tap.
  void calm_stake();
};

}  // namespace tippstube::magic_seven
