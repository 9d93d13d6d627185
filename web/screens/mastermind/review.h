#pragma once

#include "core/jobs/coach_jobs.h"
#include "core/mastermind/game.h"
#include "web/screens/mastermind/advice.h"
#include "web/shell/jobs.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A chart of the codes that were left: before the first row, and after each.
void draw_narrowing(ui::Flow& flow, const std::vector<int>& codes_by_row);

// Rates each guess of a finished game.
class Review {
 public:
  explicit Review(Jobs& jobs) : rows_(jobs) {}

  // With no game, what is unfinished waits for the next time.
  void follow(const Situation* game);
  void draw(ui::Flow& flow, const Situation& game, const std::function<void(int row)>& try_again);
  // What best play needs, and the row that mattered most.
  ui::Box highlights(const Locale& say, const Situation& game, bool was_helped) const;

 private:
  Calculation<mastermind::ReviewJob> rows_;
};

}  // namespace tippstube
