#pragma once

#include <optional>

#include "core/joker/game.h"
#include "web/widgets/flow.h"

namespace tippstube {

struct TicketView {
  joker::Rules rules{};
  std::string entry{};  // as typed, while there is no ticket
  std::optional<joker::Ticket> ticket{};
  float turned = 99;  // how many drawn digits have turned up, in counting order
};

// The drawn digits above the tip's, with a mark between each pair that was compared.
float ticket_height(ui::Rect room, int digits);
void draw_ticket(ui::Ui& ui, ui::Rect area, const TicketView& view);

void draw_prize_table(ui::Flow& flow, joker::Rules rules, int marked_matches = -1);
void draw_ledger(ui::Flow& flow, const joker::Ledger& ledger);

}  // namespace tippstube
