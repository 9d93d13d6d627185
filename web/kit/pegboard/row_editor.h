// Puts a row together, by taps, drags, keys and pasting. Every board has one.
#pragma once

#include "web/kit/pegboard/board.h"
#include "web/kit/pegboard/board_state.h"
#include "web/shell/place.h"

namespace tippstube {

class RowEditor {
 public:
  struct Owner {
    std::function<void(const mastermind::Draft&)> keep;
    // In place of the usual words.
    std::function<void(const mastermind::GuessRefusal&)> refuse{};
    bool holds_pegs = true;  // from one row to the next
  };
  RowEditor(Voice& voice, const BoardState& board, Owner owner)
      : voice_(voice), board_(board), owner_(std::move(owner)) {}

  void edit(const std::function<void(mastermind::Draft&)>& change);
  void choose_colour(char32_t character, bool by_tap);
  void copy_row(int row);
  void hold();
  bool key(const Key& key);
  void paste(const std::string& text);

  void refuse(const mastermind::GuessRefusal& refusal) const;
  // Refuses, and says so, if the board takes no more moves.
  bool refuses_as_over() const;

  // The rows and the open row. The owner adds what else its board shows.
  BoardView view(const Locale& say);
  ui::Box board(const BoardView& view, const std::vector<ui::Box>& beneath) {
    return board_box(view, scroll_, beneath);
  }
  void show_open_row() { scroll_.follows = true; }
  ui::Box tray(const ui::Ui& ui);
  ui::Button erase_button(const Locale& say);

 private:
  bool edit_by_key(const Key& key);
  void announce_hole(int hole);

  Voice& voice_;
  const BoardState& board_;
  Owner owner_;
  BoardScroll scroll_;
};

}  // namespace tippstube
