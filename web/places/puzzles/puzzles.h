// The saved attempts, and the puzzle that this tab has open.
#pragma once

#include "core/mastermind/puzzles/puzzle_link.h"
#include "web/kit/pegboard/section.h"

namespace tippstube {

class Puzzles {
 public:
  // `on_change` runs when the save, or the puzzle that is open, has changed.
  Puzzles(const Services& services, const ui::Action& on_change);

  const mastermind::PuzzleLog& log() const { return saved_->puzzles; }
  const std::optional<mastermind::LinkedPuzzle>& open_one() const { return open_; }
  // These need an open puzzle.
  mastermind::PuzzleAttempt attempt() const;
  mastermind::OpenRow open_row() const;
  void keep(const mastermind::PuzzleAttempt& attempt, const mastermind::OpenRow& open);

  void follow(const Query& link);
  void close();

  // Each opens a puzzle, and shows it.
  void take_daily(Day day);
  void take_course(int index);
  void take_endless();  // goes on with the one that is unfinished, if there is one
  void take_mistake();

 private:
  // An attempt that is saved goes on. Only a puzzle of the course or an exercise starts anew once it is
  // finished.
  void open(const Query& link, mastermind::PuzzleAttempt fresh);
  void take(const mastermind::PuzzleAttempt& fresh);
  void hold(const mastermind::LinkedPuzzle& linked);

  const Services& services_;
  Saved<mastermind::Save> saved_;
  std::optional<mastermind::LinkedPuzzle> open_;
};

}  // namespace tippstube
