// What the two ways of playing share: the row being put together, its keys, and the coach.
#pragma once

#include "web/app/screen.h"
#include "web/screens/mastermind/board.h"
#include "web/screens/mastermind/coach.h"

namespace tippstube {

class BoardMode {
 public:
  explicit BoardMode(Session& session) : session_(session), coach_(session.jobs) {}
  virtual ~BoardMode() = default;

  // Says whether the profile holds another game than it did.
  virtual bool follow_profile() = 0;
  // The other mode takes over. Whatever is followed next counts as another game.
  virtual void put_away() = 0;
  // A hint that is still being worked out would be announced in another game.
  void drop_unfinished_hint();

  virtual float controls_height(ui::Rect room) const = 0;
  virtual void draw(ui::Ui& ui, const Stage& stage) = 0;
  virtual void draw_side(ui::Flow& flow) = 0;
  virtual std::vector<ui::Button> menu_entries() = 0;
  virtual std::string subtitle() const = 0;
  virtual std::string text_to_copy() const { return describe(); }
  std::string describe() const;

  bool key(const Key& key) { return act_by_key(key) || edit_by_key(key); }
  void edit(const std::function<void(Draft&)>& change);

 protected:
  static constexpr float action_height = 48;

  virtual bool is_over() const = 0;
  virtual std::string word_end() const = 0;
  // Those that both modes have; an override adds its own.
  virtual bool act_by_key(const Key& key);
  virtual void choose_colour(char32_t character);
  virtual void ask_for_hint();
  virtual void take_advice(const Advice& advice) = 0;
  virtual void cancel_hint() { coach_.stop_thinking(); }

  const mastermind::Boards& boards() const { return session_.profile().mastermind; }
  mastermind::Shape shape() const { return coach_.position().shape; }
  const std::vector<mastermind::Turn>& turns() const { return coach_.position().turns; }

  // Says whether the position is new.
  bool look_at(const Situation& position);
  void clear_row(mastermind::Shape new_shape);
  void refuse(const mastermind::GuessRefusal& refusal);
  void copy_row(int row);

  BoardView board_view();
  // Gives the strip under the rows.
  ui::Rect draw_rows(ui::Ui& ui, const Stage& stage, const BoardView& view);
  void draw_coach_footer(ui::Ui& ui, ui::Rect footer, bool has_side);
  void draw_solved(ui::Ui& ui, ui::Rect footer) const;
  void draw_coaching(ui::Flow& flow) const;
  ui::Button hint_button();
  ui::Button erase_button();

  Session& session_;
  Coach coach_;
  Draft draft_;

 private:
  bool shows_codes_left() const { return session_.profile().settings.codes_left; }
  bool edit_by_key(const Key& key);
  void announce_hole(int hole);
  void hold();

  bool board_follows_ = true;
  float board_height_ = 0;
};

}  // namespace tippstube
