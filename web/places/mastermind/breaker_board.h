// The computer guesses, and the player gives the pins.
#pragma once

#include "web/kit/coach/coach.h"
#include "web/kit/pegboard/row_editor.h"
#include "web/places/mastermind/games.h"

namespace tippstube {

class BreakerBoard final : public Screen {
 public:
  BreakerBoard(const Services& services, Games& games);

  // After every change of the games. Says whether it shows another game than it did.
  bool follow_games();
  std::vector<ui::Button> menu_entries();

  ui::Box lay_out(ui::Ui& ui, const Stage& stage) override;
  std::string subtitle() const override;
  std::string round() const override { return subtitle() + board_.round(); }
  bool key(const Key& key) override;
  void paste(const std::string& text) override { editor_.paste(text); }
  void set_shown(bool is_shown) override;
  std::string describe() const override;

 private:
  // A played row that is being changed. It is saved once it is confirmed.
  struct Correction {
    int row = 0;
    mastermind::OpenRow open{};
  };

  const mastermind::Breaker& breaker() const { return games_.boards().breaker; }
  void keep_row(const mastermind::OpenRow& open);
  void keep_draft(const mastermind::Draft& draft);
  void guess_if_due();
  void ask_for_hint();
  void store(const mastermind::Breaker& changed);
  void set_pins(mastermind::Pins pins);
  void change_pins(int mastermind::Pins::* kind, int by);
  void begin_correction(int row);
  void cancel_correction();
  void refuse_conflict();
  void confirm_answer();
  void restart();

  ui::Box card(ui::Ui& ui);
  ui::Box pin_stepper(ui::Ui& ui, bool is_black);
  ui::Box controls(ui::Ui& ui);

  const Services& services_;
  Voice& voice_;
  Games& games_;
  std::optional<Correction> correction_;
  BoardState board_;
  RowEditor editor_;
  Coach coach_;
  bool is_shown_ = false;
};

}  // namespace tippstube
