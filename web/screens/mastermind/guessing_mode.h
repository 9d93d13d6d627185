// The player guesses the computer's code: the free game, a daily code, a challenge, or a second try at one.
#pragma once

#include "web/screens/mastermind/board_mode.h"
#include "web/screens/mastermind/review.h"

namespace tippstube {

class GuessingMode : public BoardMode {
 public:
  explicit GuessingMode(Session& session) : BoardMode(session), review_(session.jobs) {}

  bool follow_profile() override;
  void put_away() override;
  float controls_height(ui::Rect room) const override;
  void draw(ui::Ui& ui, const Stage& stage) override;
  void draw_side(ui::Flow& flow) override;
  std::vector<ui::Button> menu_entries() override;
  std::string subtitle() const override;
  std::string text_to_copy() const override;
  void end_second_try();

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

  // The free game's open row, while another board is shown.
  struct WaitingRow {
    mastermind::Game game;
    Draft draft;
  };

  bool is_over() const override { return game().is_over(); }
  std::string word_end() const override;
  bool act_by_key(const Key& key) override;
  void choose_colour(char32_t character) override;
  void take_advice(const Advice& advice) override;
  void cancel_hint() override;

  const mastermind::Game& game() const { return second_try_ ? *second_try_ : boards().active_game(); }
  void let_row_wait();
  void take_up_row();
  void show_second_try(std::optional<mastermind::Game> second_try);
  void look_at_game();
  void store(const mastermind::Game& changed);
  void toggle_crossing_out();
  void check();
  void ask_to_give_up();
  NextStep next_step() const;
  void go_on();
  void try_again(int row);

  void draw_footer(ui::Ui& ui, ui::Rect footer, bool has_side);
  void draw_secret(ui::Ui& ui, ui::Rect footer) const;
  void draw_play_controls(ui::Ui& ui, ui::Rect area);
  void draw_end_controls(ui::Ui& ui, ui::Rect area, bool has_side);
  void draw_review(ui::Flow& flow);
  const Phrase& next_step_text() const;

  std::optional<Identity> identity_;
  std::size_t saved_turns_ = 0;
  std::optional<mastermind::Game> second_try_;  // practice: never saved or counted
  std::optional<WaitingRow> waiting_row_;
  bool is_crossing_out_ = false;
  bool checks_after_hint_ = false;
  Review review_;
};

}  // namespace tippstube
