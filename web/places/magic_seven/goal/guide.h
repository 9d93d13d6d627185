// What a goal run adds to the table: the chance, advice and the review.
#pragma once

#include "web/places/magic_seven/goal/panels.h"
#include "web/places/magic_seven/tables.h"

namespace tippstube::goal {

// `shown` is the run's table, or what it was before a spin that is still turning.
class RunGuide {
 public:
  // `announce` says the position anew.
  RunGuide(Tables& tables, ui::Action announce);

  // After every change of the tables. Out of view it starts no job.
  void follow(bool is_in_view);
  void choose_goal();
  void advise();
  void review();

  std::string describe(const magic_seven::Table& shown) const;
  ui::Box card(ui::Ui& ui, const magic_seven::Table& shown, bool is_narrow);
  void draw_help(ui::Flow& flow) const;

 private:
  void calculate();
  void open(Panel panel);
  double best_chance(const magic_seven::Table& table) const;
  double chance_left(const magic_seven::Table& table) const;
  std::pair<std::string, std::string> chance_lines(const Locale& say, const magic_seven::Table& shown,
                                                   bool is_narrow) const;
  ui::Box chance_figures(ui::Ui& ui, const magic_seven::Table& shown, bool is_narrow) const;
  ui::Box ending(ui::Ui& ui, const magic_seven::Table& shown) const;

  Tables& tables_;
  Services& services_;
  ui::Action announce_;
  BestPlay best_;
};

}  // namespace tippstube::goal
