// The computer guesses, and the player gives the pins.
#pragma once

#include "web/screens/mastermind/board_mode.h"

namespace tippstube {

class BreakerMode : public BoardMode {
 public:
  using BoardMode::BoardMode;

  bool follow_profile() override;
  void put_away() override;
  float controls_height(ui::Rect room) const override;
  void draw(ui::Ui& ui, const Stage& stage) override;
  void draw_side(ui::Flow& flow) override;
  std::vector<ui::Button> menu_entries() override;
  std::string subtitle() const override;

 private:
  bool is_over() const override { return breaker().is_solved() && !corrected_row_; }
  std::string word_end() const override;
  bool act_by_key(const Key& key) override;
  void ask_for_hint() override;
  void take_advice(const Advice& advice) override;

  const mastermind::Breaker& breaker() const { return boards().breaker; }
  void reset_input();
  void store(const mastermind::Breaker& changed);
  void change_pins(int mastermind::Pins::* kind, int by);
  void begin_correction(int row);
  void cancel_correction();
  void confirm_answer();
  void restart();

  void draw_footer(ui::Ui& ui, ui::Rect footer, bool has_side);
  void draw_pin_steppers(ui::Ui& ui, ui::Rect row);
  void draw_controls(ui::Ui& ui, ui::Rect area);

  std::optional<mastermind::Shape> followed_shape_;
  std::size_t followed_turns_ = 0;
  mastermind::Pins draft_pins_;
  std::optional<int> corrected_row_;
};

}  // namespace tippstube
