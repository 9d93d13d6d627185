// The machine: reels that stop one by one, in the order in which their digits count.
#pragma once

#include "core/joker/rules.h"
#include "web/widgets/ui.h"

namespace tippstube {

// A reel takes its time as long as every digit before it has matched.
double stop_seconds(const joker::Ticket& ticket, int step);
double roll_seconds(const joker::Ticket& ticket);
// How many reels stand, `seconds` into the draw.
int reels_stopped(const joker::Ticket& ticket, double seconds);

struct ReelsView {
  int digits = joker::short_length;
  std::optional<joker::Ticket> ticket{};
  std::optional<double> rolling{};      // seconds
  std::optional<double> celebrating{};  // likewise
};

void draw_reels(ui::Ui& ui, ui::Rect room, const ReelsView& view);
// With its lacquered case and lamps, and a twin.
void draw_machine(ui::Ui& ui, ui::Rect rect, const ReelsView& view);

}  // namespace tippstube
