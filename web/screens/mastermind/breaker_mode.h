// The computer guesses, and the player gives the pins.
#pragma once

#include "web/screens/mastermind/board_mode.h"

namespace tippstube {

class BreakerMode : public BoardMode {
 public:
  using BoardMode::BoardMode;

  bool follow_desk() override;
  void set_in_view(bool is_in_view) override;
  ui::Box lay_out(ui::Ui& ui, const Stage& stage) override;
  std::vector<ui::Button> menu_entries() override;
  std::string subtitle() const override;

 private:
  bool is_over() const override { return breaker().is_solved() && !corrected_row_; }
  std::string word_end() const override;
  bool act_by_key(const Key& key) override;
  void ask_for_hint() override;
  void take_advice(const Advice& advice) override;
  bool keeps_row() const override { return !corrected_row_; }

  const mastermind::Breaker& breaker() const { return desk_.boards().breaker; }
  void guess_if_due();
  void store(const mastermind::Breaker& changed);
  void change_pins(int mastermind::Pins::* kind, int by);
  void begin_correction(int row);
  void cancel_correction();
  void confirm_answer();
  void restart();

  ui::Box note(ui::Ui& ui);
  ui::Box pin_stepper(ui::Ui& ui, bool is_black);
  ui::Box controls(ui::Ui& ui);

  std::optional<int> corrected_row_;
};

}  // namespace tippstube
