// What follows from the position on the board, worked out once per move: the codes left, and a hint.
#pragma once

#include "core/jobs/coach_jobs.h"
#include "core/mastermind/saved/open_row.h"
#include "web/kit/coach/advice.h"
#include "web/shell/jobs.h"

namespace tippstube {

class Coach {
 public:
  explicit Coach(const Services& services) : services_(services), hint_(services.jobs) {}

  // Says whether the position is another than before, and then drops the hint.
  bool follow(const mastermind::Position& now);
  void forget();
  void recall(const mastermind::Hint& hint);

  const mastermind::Position& position() const { return position_; }
  // Only the rows that have ruled something out: a long board has few of them.
  mastermind::Position essence() const;
  // Before the first row, and after each.
  const std::vector<int>& codes_by_row() const { return codes_by_row_; }
  int codes_left() const { return codes_by_row_.empty() ? 0 : codes_by_row_.back(); }
  const std::vector<int>& conflicts() const { return conflicts_; }

  // `take` runs at once if there is advice already. If none can be had, the coach says why.
  void ask(const std::function<void(const Advice&)>& take);
  // Runs after the advice that is being thought about has been taken.
  void after_advice(ui::Action action) { after_advice_ = std::move(action); }
  void stop_thinking();
  // For hints that were taken before a reload.
  void note_use() { is_in_use_ = true; }
  // While a move is to be made in view, a coach that is in use thinks ahead. Otherwise it rests.
  void set_players_turn(bool is_players_turn);
  bool is_thinking() const { return hint_.is_running(); }
  const std::optional<Advice>& advice() const { return advice_; }

  // The last row, or the rules before the first; then the ending, or else the codes left if they are shown.
  std::string describe(const std::string& ending, bool shows_codes_left) const;
  void list_codes() const;
  // Empty if there is nothing to say.
  ui::Box card(ui::Ui& ui);
  void draw_beside(ui::Flow& flow, bool shows_codes_left);

 private:
  void think_ahead();
  ui::Box thinking(const Locale& say);

  const Services& services_;
  bool is_in_use_ = false;
  bool is_players_turn_ = false;
  mastermind::Position position_;
  std::vector<int> codes_by_row_;
  std::vector<int> conflicts_;
  Calculation<mastermind::HintJob> hint_;
  std::optional<Advice> advice_;
  ui::Action after_advice_;
};

// With the hint filled in.
mastermind::OpenRow with_hint(mastermind::OpenRow open, const mastermind::Hint& hint);

}  // namespace tippstube
