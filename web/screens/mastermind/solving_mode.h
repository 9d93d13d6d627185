// What finding a code adds to a board: notes, and a tutor who explains the next step.
#pragma once

#include "web/screens/mastermind/board_mode.h"
#include "web/screens/mastermind/steps.h"

namespace tippstube {

class SolvingMode : public BoardMode {
 public:
  using BoardMode::BoardMode;

 protected:
  bool act_by_key(const Key& key) override;
  void choose_colour(char32_t character, bool by_tap) override;

  // First where to look, then the deduction, then the next step.
  void explain();
  void close_lesson();
  void forget_lessons();
  bool has_lessons() const { return lesson_ || !earlier_steps_.empty(); }

  BoardView with_marks(BoardView view) const;
  // Empty if there is nothing to say.
  ui::Box lesson_card(ui::Ui& ui);
  void draw_lessons(ui::Flow& flow);
  void draw_notes_beside(ui::Flow& flow);
  ui::Box solving_controls(ui::Ui& ui, const Stage& stage, bool has_hint, const ui::Action& check);

  bool is_crossing_out_ = false;

 private:
  // What the tutor is saying.
  struct Lesson {
    enum class Kind { look, deduction, exhausted, verdict };

    Kind kind = Kind::look;
    std::string lead{};
    std::vector<mastermind::Step> steps{};
  };

  void teach(Lesson lesson);
  void change_notes(const mastermind::Facts& notes);
  mastermind::Facts notes_with_lesson() const;
  void take_note();
  void start_over();
  void check_notes();
  Lesson verdict_on_notes() const;
  void open_notes();
  void draw_notes(ui::Flow& flow);
  void draw_lesson(ui::Flow& flow) const;
  ui::Box lesson_keys(const Locale& say);

  std::optional<Lesson> lesson_;
  std::vector<mastermind::Step> earlier_steps_;
};

}  // namespace tippstube
