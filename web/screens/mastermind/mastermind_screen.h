#pragma once

#include "web/app/screen.h"
#include "web/screens/mastermind/advice.h"
#include "web/screens/mastermind/board.h"
#include "web/screens/mastermind/review.h"

namespace tippstube {

// Shows whichever board is active: the free game, a daily code, a challenge, a second try, or the breaker.
class MastermindScreen : public Screen {
 public:
  explicit MastermindScreen(Session& session)
      : session_(session), hint_(session.jobs), review_(session.jobs) {}

  float controls_height(ui::Rect room) const override;
  void draw(ui::Ui& ui, const Stage& stage) override;
  void draw_side(ui::Flow& flow) override;
  void draw_menu(ui::Flow& flow) override;
  ui::Button header_button() override;
  Panel help() override;
  std::string subtitle() const override;
  bool key(const Key& key) override;
  void paste(const std::string& text) override;
  void follow_profile() override;
  void leave() override;
  std::string describe() const override;
  std::string text_to_copy() const override;

 private:
  static constexpr double pins_seconds = 0.35;

  enum class NextStep { end_second_try, new_game, todays_code, own_game };

  // Tells one game from another, whatever moves were made in it.
  struct Identity {
    mastermind::Board board = mastermind::Board::free;
    Day day = 0;
    mastermind::Rules rules{};
    mastermind::Code first_secret{};
    bool operator==(const Identity&) const = default;
  };

  const mastermind::Boards& boards() const { return session_.profile().mastermind; }
  const mastermind::Game& game() const { return second_try_ ? *second_try_ : boards().active_game(); }
  bool is_breaker() const { return boards().active == mastermind::Board::breaker; }
  bool is_over() const;
  bool shows_codes_left() const { return session_.profile().settings.codes_left; }
  mastermind::Position position() const;
  void look_at_position();
  void reset_input();

  // mastermind_screen.cpp: playing against the computer's code
  void store(const mastermind::Game& game);
  void refuse(const mastermind::GuessRefusal& refusal);
  void edit(const std::function<void(Draft&)>& change);
  void choose_colour(char32_t character);
  void copy_row(int row);
  void hold();
  void toggle_crossing_out();
  void check();
  void ask_for_hint();
  void cancel_hint();
  void take_hint();
  void ask_to_give_up();
  NextStep next_step() const;
  void go_on();
  void try_again(int row);

  // mastermind_keys.cpp
  void announce_hole(int hole);
  bool edit_by_key(const Key& key);
  bool act_by_key(const Key& key);

  // breaker_mode.cpp: the player gives the answers
  void store(const mastermind::Breaker& breaker);
  void change_pins(int mastermind::Pins::* kind, int by);
  void begin_correction(int row);
  void confirm_answer();
  void restart_breaker();
  void draw_pin_steppers(ui::Ui& ui, ui::Rect row);
  void draw_breaker_controls(ui::Ui& ui, ui::Rect area);

  // mastermind_view.cpp
  BoardView board_view();
  void draw_footer(ui::Ui& ui, ui::Rect footer, bool has_side);
  void draw_ending(ui::Ui& ui, ui::Rect footer) const;
  void draw_play_controls(ui::Ui& ui, ui::Rect area);
  void draw_end_controls(ui::Ui& ui, ui::Rect area, bool has_side);
  void draw_review(ui::Flow& flow);
  const Phrase& next_step_text() const;

  Session& session_;
  Identity identity_;
  std::size_t saved_turns_ = 0;
  std::optional<mastermind::Game> second_try_;  // practice: never saved or counted

  Draft draft_;
  bool is_crossing_out_ = false;
  mastermind::Pins draft_pins_;
  std::optional<int> corrected_row_;

  // What follows from the position, worked out once per move.
  mastermind::Position known_;
  int codes_left_ = 0;
  std::vector<int> codes_by_row_;  // before the first row, and after each
  std::vector<int> conflicts_;

  Calculation<mastermind::HintJob> hint_;
  std::optional<Advice> advice_;
  bool checks_after_hint_ = false;
  Review review_;

  bool board_follows_ = true;
  float board_height_ = 0;
};

}  // namespace tippstube
