#pragma once

#include "core/jobs/coach_jobs.h"
#include "core/mastermind/game.h"
#include "web/app/jobs.h"
#include "web/screens/mastermind/advice.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A chart of the codes that were left: before the first row, and after each.
void draw_narrowing(ui::Flow& flow, const std::vector<int>& codes_by_row);

// Rates each guess of a finished game. The calculation starts when it is first drawn.
class Review {
 public:
  explicit Review(Jobs& jobs) : rows_(jobs) {}

  void draw(ui::Flow& flow, const Situation& game, const std::function<void(int row)>& try_again);
  void forget() { rows_.reset(); }

 private:
  Calculation<mastermind::ReviewJob> rows_;
};

}  // namespace tippstube
