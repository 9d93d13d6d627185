#pragma once

#include "web/app/screen.h"

namespace tippstube {

class JokerScreen : public Screen {
 public:
  explicit JokerScreen(Session& session) : session_(session) {}

  float controls_height(ui::Rect room) const override;
  void draw(ui::Ui& ui, const Stage& stage) override;
  void draw_side(ui::Flow& flow) override;
  void draw_menu(ui::Flow& flow) override;
  ui::Button header_button() override;
  Panel help() override;
  std::string subtitle() const override;
  bool key(const Key& key) override;
  void paste(const std::string& text) override;
  std::string describe() const override;

 private:
  const joker::Game& game() const { return session_.profile().joker; }
  void set_entry(std::u32string entry);
  void type(char32_t character);
  void erase();
  void play(const std::string& tip);
  void show_result();
  void go_on();
  void set_rules(joker::Rules rules);

  void draw_card(ui::Ui& ui, ui::Rect card);
  void draw_verdict(ui::Ui& ui, ui::Rect area) const;
  void draw_controls(ui::Ui& ui, ui::Rect area);

  Session& session_;
  std::u32string entry_;  // whatever was typed, judged only when it is played
};

}  // namespace tippstube
