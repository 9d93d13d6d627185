#include "core/records.h"

#include <algorithm>

namespace tippstube {
namespace {

void add(std::span<std::int64_t> counts, std::span<const std::int64_t> more) {
  for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += more[i];
}

}  // namespace

joker::Game merged(joker::Game own, const joker::Game& other) {
  if (other.ledger.tickets() > own.ledger.tickets()) own.ledger = other.ledger;
  return own;
}

magic_seven::Table merged(const magic_seven::Table& own, const magic_seven::Table& other) {
  return own == magic_seven::Table{} || other.statistics.spins() > own.statistics.spins() ? other : own;
}

mastermind::Boards merged(mastermind::Boards own, const mastermind::Boards& other) {
  own.daily = merge_dailies(own.daily, other.daily);
  if (!own.free.is_under_way() && other.free.is_under_way() && other.free.secret != own.free.secret)
    own.free = other.free;
  if (own.breaker.turns.empty() && !other.breaker.turns.empty()) own.breaker = other.breaker;
  for (std::size_t preset = 0; preset < own.tallies.size(); ++preset) {
    mastermind::Tally& tally = own.tallies[preset];
    const std::int64_t best = std::max(tally.best_streak, other.tallies[preset].best_streak);
    if (other.tallies[preset].played() > tally.played()) tally = other.tallies[preset];
    tally.best_streak = std::min(best, tally.won());
  }
  return own;
}

joker::Ledger sum(joker::Ledger earlier, const joker::Ledger& later) {
  add(earlier.tickets_by_matches, later.tickets_by_matches);
  return earlier;
}

magic_seven::Statistics sum(magic_seven::Statistics earlier, const magic_seven::Statistics& later) {
  earlier.staked = add_capped(earlier.staked, later.staked);
  earlier.returned = add_capped(earlier.returned, later.returned);
  earlier.fresh_starts += later.fresh_starts;
  add(earlier.spins_by_outcome, later.spins_by_outcome);
  std::vector<magic_seven::Spin>& recent = earlier.recent;
  recent.insert(recent.end(), later.recent.begin(), later.recent.end());
  recent.erase(recent.begin(), recent.end() - std::min(recent.size(), magic_seven::max_recent_spins));
  return earlier;
}

mastermind::Tally sum(mastermind::Tally earlier, const mastermind::Tally& later) {
  earlier.streak = later.streak + (later.lost == 0 ? earlier.streak : 0);
  earlier.best_streak = std::max({earlier.best_streak, later.best_streak, earlier.streak});
  earlier.lost += later.lost;
  add(earlier.unaided, later.unaided);
  add(earlier.hinted, later.hinted);
  return earlier;
}

}  // namespace tippstube
