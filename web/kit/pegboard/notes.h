// The player's notes on a board: their grid, and the crossing out of colours in the tray.
#pragma once

#include "web/kit/pegboard/row_editor.h"

namespace tippstube {

class Notes {
 public:
  struct Owner {
    KeepRow keep;
    ui::Action check;                          // "Check my notes"
    std::function<mastermind::Facts()> fresh;  // what has just been explained, to be marked
  };
  Notes(const Services& services, const BoardState& board, RowEditor& editor, Owner owner)
      : services_(services), board_(board), editor_(editor), owner_(std::move(owner)) {}

  void change(const mastermind::Facts& notes);
  void open_panel();
  bool key(const Key& key);

  bool is_crossing_out() const { return is_crossing_out_; }
  void stop_crossing_out() { is_crossing_out_ = false; }

  // The editor's, with the colours that are crossed out.
  ui::Box tray(const ui::Ui& ui);
  void draw_beside(ui::Flow& flow);

 private:
  // False if the character is meant for the row.
  bool cross_out(char32_t character);
  void draw(ui::Flow& flow);

  const Services& services_;
  const BoardState& board_;
  RowEditor& editor_;
  Owner owner_;
  bool is_crossing_out_ = false;
};

}  // namespace tippstube
