// The player guesses the computer's code: the free game, a daily code, a challenge, or a second try at one.
#pragma once

#include "core/mastermind/reasoning/objection.h"
#include "web/screens/mastermind/review.h"
#include "web/screens/mastermind/solving_mode.h"

namespace tippstube {

class GuessingMode : public SolvingMode {
 public:
  explicit GuessingMode(Desk& desk) : SolvingMode(desk), review_(desk) {}

  bool follow_desk() override;
  void set_in_view(bool is_in_view) override;
  ui::Box lay_out(ui::Ui& ui, const Stage& stage) override;
  std::vector<ui::Button> menu_entries() override;
  std::string subtitle() const override;
  std::string text_to_copy() const override;

  void end_second_try();

 private:
  std::string link() const;
  static constexpr std::string_view answering = "pins";
  static constexpr double pins_seconds = 0.35;
  static constexpr double lid_seconds = 0.6;
  enum class NextStep { end_second_try, new_game, todays_code, own_game };

  bool is_over() const override { return game().is_over(); }
  std::string word_end() const override;
  bool act_by_key(const Key& key) override;
  void take_advice(const Advice& advice) override;
  void cancel_hint() override;
  void note_help() override;
  void keep_row() override;
  void after_edit() override;
  bool keeps_row() const override { return !second_try_; }

  const mastermind::Game& game() const { return second_try_ ? *second_try_ : saved_game_; }
  // Today's code may have changed since it was last looked at.
  mastermind::Game present_game() const { return second_try_ ? *second_try_ : desk_.game(); }
  void look_at_game();
  // With the open row, as it then stands.
  void store(const mastermind::Game& changed);
  void show_answer();
  // To the open row, if the player wants to hear it.
  std::optional<mastermind::Objection> objection() const;
  void check();
  void ask_to_give_up();
  NextStep next_step() const;
  void go_on();
  void try_again(int row);

  bool is_newcomer() const;
  ui::Box note(ui::Ui& ui);
  ui::Box result_card(ui::Ui& ui) const;
  ui::Box end_controls(ui::Ui& ui);
  void draw_left(ui::Flow& flow);
  void draw_right(ui::Flow& flow);
  void draw_review(ui::Flow& flow);
  const Phrase& next_step_text() const;

  std::string board_name_;
  mastermind::Game saved_game_;
  std::optional<mastermind::Game> second_try_;  // practice: never saved or counted
  bool checks_after_hint_ = false;
  Review review_;
};

}  // namespace tippstube
