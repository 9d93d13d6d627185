// The saved tables, and the one that is played on: that of free play, or a goal run's.
#pragma once

#include "core/magic_seven/save.h"
#include "web/shell/place.h"
#include "web/shell/saving/saved.h"

namespace tippstube {

class Tables {
 public:
  Tables(Services& all, ui::Action on_change);

  // None in free play.
  const magic_seven::GoalRun* run() const { return saved->shows_run ? &*saved->run : nullptr; }
  // Always the same object, whichever is played on.
  const magic_seven::Table& table() const { return table_; }

  void set_table(const magic_seven::Table& table);
  void spin();

  // Asks first if that would end a run under way.
  void ask_to_start(Euros goal);
  void show_run(bool shows_run);
  void follow(const Query& link);

  Services& services;
  Saved<magic_seven::Save> saved;
  ui::Action on_switched;  // after the player has changed tables

 private:
  void copy_table() { table_ = run() != nullptr ? run()->table : saved->table; }
  void switch_table(const std::function<void(magic_seven::Save&)>& move);

  magic_seven::Table table_;
};

}  // namespace tippstube
