// The pieces: pegs, pins, the holes of the draft and the tray of colours.
#pragma once

#include <functional>

#include "core/mastermind/draft.h"
#include "web/widgets/box.h"

namespace tippstube {

// A character that is no colour of the shape gets a warning ring instead of a colour.
void draw_peg(ui::Ui& ui, ui::Rect cell, mastermind::Shape shape, char32_t character);
void draw_code(ui::Ui& ui, ui::Rect row, const mastermind::Code& code);

// A hole in the wood.
void draw_hollow(ui::Painter& paint, ui::Point centre, float radius);

float pins_width(int pegs);
// `shown` rises from 0 to 1 as the pins drop in.
void draw_pins(ui::Ui& ui, ui::Rect box, int pegs, mastermind::Pins pins, float shown = 1);

// Points at the pins from `first` up to before `end`; the black ones come first.
void ring_pins(ui::Ui& ui, ui::Rect box, int pegs, int first, int end);

// Changes the draft through this, so that its owner can react.
using EditDraft = std::function<void(const std::function<void(mastermind::Draft&)>&)>;

void draw_holes(ui::Ui& ui, ui::Rect row, mastermind::Shape shape, const mastermind::Draft& draft,
                const EditDraft& edit, bool is_secret = false);
// Lets a peg be dragged from here into a hole.
void offer_peg(ui::Ui& ui, ui::Rect cell, char32_t character);
void draw_dragged_peg(ui::Ui& ui, mastermind::Shape shape);

ui::Box tray_box(const ui::Ui& ui, mastermind::Shape shape, unsigned crossed_out,
                 const std::function<void(char32_t)>& choose);

}  // namespace tippstube
