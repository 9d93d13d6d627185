#pragma once

#include <optional>

#include "core/base/chance.h"
#include "core/joker/input.h"

namespace tippstube::joker {

// Money is derived from the counts, so the ledger can't disagree with itself.
struct Ledger {
  std::array<std::int64_t, long_length + 1> tickets_by_matches{};

  std::int64_t tickets() const;
  Cents spent() const { return tickets() * ticket_price; }
  Cents won() const;
  bool operator==(const Ledger&) const = default;
};

struct Game {
  Rules rules{};
  Ledger ledger{};
  std::optional<Ticket> last{};
  bool shows_result = false;  // the last ticket is still on the board
  bool operator==(const Game&) const = default;
};

// `Source` is a Chance in play and a bare Generator in simulations.
template <class Source>
constexpr Ticket draw_ticket(Rules rules, int tip, Source& source) {
  return {rules, tip, source.below(number_count(rules))};
}

// A refused tip draws nothing.
Result<Game, TipRefusal> play(Game game, std::string_view tip, Chance& chance);
Game clear_board(Game game);
Game change_rules(Game game, Rules rules);

}  // namespace tippstube::joker
