#pragma once

#include "web/screens/mastermind/breaker_mode.h"
#include "web/screens/mastermind/guessing_mode.h"

namespace tippstube {

// Shows the active board in its mode, and has the menu that leads to the others.
class MastermindScreen : public Screen {
 public:
  explicit MastermindScreen(Session& session) : session_(session), guessing_(session), breaker_(session) {}

  float controls_height(ui::Rect room) const override { return mode_->controls_height(room); }
  void draw(ui::Ui& ui, const Stage& stage) override { mode_->draw(ui, stage); }
  void draw_side(ui::Flow& flow) override { mode_->draw_side(flow); }
  void draw_menu(ui::Flow& flow) override;
  ui::Button header_button() override;
  Panel help() override;
  std::string subtitle() const override { return mode_->subtitle(); }
  bool key(const Key& key) override;
  void paste(const std::string& text) override;
  void follow_profile() override;
  void leave() override { mode_->drop_unfinished_hint(); }
  std::string describe() const override { return mode_->describe(); }
  std::string text_to_copy() const override { return mode_->text_to_copy(); }

 private:
  const mastermind::Boards& boards() const { return session_.profile().mastermind; }
  std::vector<ui::Button> other_boards();

  Session& session_;
  GuessingMode guessing_;
  BreakerMode breaker_;
  BoardMode* mode_ = &guessing_;
};

}  // namespace tippstube
