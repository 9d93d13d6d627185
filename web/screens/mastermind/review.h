#pragma once

#include "core/jobs/coach_jobs.h"
#include "core/mastermind/game.h"
#include "web/app/jobs.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A chart of the codes that were left: before the first row, and after each.
void draw_narrowing(ui::Flow& flow, const std::vector<int>& codes_by_row);

struct ReviewedGame : mastermind::Position {
  bool is_devious = false;  // then a bad answer is no bad luck
};

// Rates each guess of a finished game. The calculation starts when it is first drawn.
class Review {
 public:
  explicit Review(Jobs& jobs) : rows_(jobs) {}

  void draw(ui::Flow& flow, const ReviewedGame& game, const std::function<void(int row)>& try_again);
  void forget() { rows_.reset(); }

 private:
  Calculation<mastermind::ReviewJob> rows_;
};

}  // namespace tippstube
