// Explains the next step of reasoning, and checks the notes.
#pragma once

#include "core/mastermind/reasoning/step.h"
#include "web/kit/pegboard/notes.h"

namespace tippstube {

// What the tutor is saying.
struct TutorsWords {
  enum class Kind { look, deduction, exhausted, verdict };
  Kind kind = Kind::look;
  std::string lead{};
  std::vector<mastermind::Step> steps{};
};

class Tutor {
 public:
  struct Owner {
    KeepRow keep;
    ui::Action on_explaining{};
  };
  Tutor(const Services& services, const BoardState& board, RowEditor& editor, Notes& notes, Owner owner)
      : services_(services),
        voice_(services.voice),
        board_(board),
        editor_(editor),
        notes_(notes),
        owner_(std::move(owner)) {}

  // First where to look, then the deduction, then the next step.
  void explain();
  void check_notes();
  bool key(const Key& key);
  void close();
  // For another game.
  void forget();

  bool has_spoken() const { return present_ || !earlier_steps_.empty(); }
  mastermind::Facts fresh_facts() const;
  std::vector<mastermind::Mark> marks() const;
  // Empty if there is nothing to say.
  ui::Box card(ui::Ui& ui);
  // Beside the board, the steps before the present one stay in view.
  void draw_beside(ui::Flow& flow);
  // The tray, and the row of buttons that ends in Check. Without `hint`, there is none.
  ui::Box controls(ui::Ui& ui, Form form, const ui::Action& hint, const ui::Action& check);

 private:
  bool is_at(TutorsWords::Kind kind) const { return present_ && present_->kind == kind; }
  void tell(TutorsWords words, const mastermind::Facts& told);
  void start_over();
  mastermind::Facts notes_with_steps() const;
  void take_note();
  void draw_present(ui::Flow& flow) const;
  ui::Box buttons(const Locale& say);

  const Services& services_;
  Voice& voice_;
  const BoardState& board_;
  RowEditor& editor_;
  Notes& notes_;
  Owner owner_;
  std::optional<TutorsWords> present_;
  std::vector<mastermind::Step> earlier_steps_;
};

}  // namespace tippstube
