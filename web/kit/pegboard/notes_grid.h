// The player's notes: a grid of places and colours, and for each colour whether it is in the code at all.
#pragma once

#include "core/mastermind/reasoning/facts.h"
#include "web/shell/key.h"
#include "web/widgets/box.h"

namespace tippstube {

// The notes with what a step has found, which wins where they differ.
mastermind::Facts noted(mastermind::Facts notes, const mastermind::Facts& found);
// As the save has them: a bit for each colour.
unsigned crossed_out_in(const mastermind::Facts& notes);
mastermind::Facts with_crossed_out(mastermind::Facts notes, unsigned crossed_out);
std::string word_note(const Locale& say, mastermind::Fact note);

// A press turns a cell from open to no, to yes, and to open again. `fresh` is what the latest step has found.
ui::Box notes_grid(const Locale& say, mastermind::Shape shape, const mastermind::Facts& notes,
                   const mastermind::Facts& fresh,
                   const std::function<void(const mastermind::Facts&)>& change);
// Moves the focus within the grid. Says whether it took the key.
bool walk_notes(ui::Interaction& input, mastermind::Shape shape, const Key& key);

}  // namespace tippstube
