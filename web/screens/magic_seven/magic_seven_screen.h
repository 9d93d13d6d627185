#pragma once

#include "web/app/screen.h"

namespace tippstube {

class MagicSevenScreen : public Screen {
 public:
  explicit MagicSevenScreen(Session& session) : session_(session) {}

  float controls_height(ui::Rect room) const override;
  void draw(ui::Ui& ui, const Stage& stage) override;
  void draw_side(ui::Flow& flow) override;
  void draw_menu(ui::Flow& flow) override;
  ui::Button header_button() override;
  Panel help() override;
  std::string subtitle() const override { return {}; }
  bool key(const Key& key) override;
  void paste(const std::string& text) override;
  void follow_profile() override;
  std::string describe() const override;
  std::string standing_status() const override;

 private:
  static constexpr const char* stake_box_id = "stake";

  const magic_seven::Table& table() const { return session_.profile().magic_seven; }
  // The spin is settled and saved at once, but until the wheel stops the table is shown as it was.
  const magic_seven::Table& shown() const { return session_.elapsed(Motion::wheel) ? before_spin_ : table(); }

  void make(const magic_seven::Move& move);
  void bet(const std::string& field_key);
  void spin_or_start_afresh();
  void spin();
  void type_stake(const std::string& text);
  void keep_stake(Euros stake);
  void choose_stake(Euros stake);
  bool confirm_stake(const std::string& text);

  void draw_top(ui::Ui& ui, ui::Rect area) const;
  void draw_wheel_area(ui::Ui& ui, ui::Rect area) const;
  void draw_bets(ui::Flow& flow);
  void draw_stakes(ui::Ui& ui, ui::Rect row, float between);
  void draw_actions(ui::Ui& ui, ui::Rect row, float between);

  Session& session_;
  magic_seven::Table before_spin_;
  std::string stake_;       // as typed; judged and saved when it is confirmed or placed
  Euros saved_stake_ = -1;  // the setting that stake_ was last in step with
};

}  // namespace tippstube
