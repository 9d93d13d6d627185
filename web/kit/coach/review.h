#pragma once

#include "core/jobs/coach_jobs.h"
#include "core/mastermind/game.h"
#include "web/kit/coach/advice.h"
#include "web/kit/tutor/steps.h"
#include "web/shell/jobs.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A chart of the codes that were left: before the first row, and after each.
void draw_narrowing(ui::Flow& flow, const std::vector<int>& codes_by_row);

mastermind::Position position_of(const mastermind::Game& game);

inline std::span<const mastermind::Turn> rows_before(const mastermind::Position& game, int index) {
  return std::span(game.turns).first(index);
}

// What a review has found that is worth keeping.
struct Rating {
  int accuracy = 0;              // in per cent
  std::optional<int> mistake{};  // the dearest guess that the rows before it had ruled out
};

// Rates each guess of a finished game.
class Review {
 public:
  using OnRated = std::function<void(const mastermind::Game&, const Rating&)>;
  Review(Jobs& jobs, OnRated on_rated) : on_rated_(std::move(on_rated)), rows_(jobs) {}

  // With no game, what is unfinished waits for the next time.
  void follow(const mastermind::Game* game);

  // Without `try_again`, it offers no second try.
  void draw(ui::Flow& flow, const std::function<void(int row)>& try_again);
  // What best play needs, and the row that mattered most.
  ui::Box highlights(const Locale& say) const;

 private:
  void start();
  void take_rows();
  std::optional<int> dearest_mistake() const;
  int accuracy_percent() const;
  bool is_hinted(int row) const { return std::ranges::count(game_.hinted_rows, row) > 0; }
  void draw_lead(ui::Flow& flow) const;
  void draw_summary(ui::Flow& flow) const;
  void draw_row(ui::Flow& flow, int index, const std::function<void(int row)>& try_again) const;

  OnRated on_rated_;
  mastermind::Game game_;
  mastermind::Position position_;
  Calculation<mastermind::ReviewJob> rows_;
  std::optional<int> lead_row_;             // the dearest of the player's own guesses
  std::vector<mastermind::Step> knowable_;  // before it
};

}  // namespace tippstube
