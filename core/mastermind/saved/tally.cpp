#include "core/mastermind/saved/tally.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind {
namespace {

constexpr std::string_view game_prefix = "game-";
constexpr const char* lost = "lost";
constexpr const char* ended = "ended";  // how many of a share's wins a loss has come after
constexpr const char* best_ever = "best";

std::string subject_of(Preset preset) { return " " + std::string(preset_names[static_cast<int>(preset)]); }
std::string win_name(bool is_hinted, std::size_t index) {
  return (is_hinted ? "hinted" : "won") + std::to_string(index + 1);
}
std::size_t index_of(const Game& won) { return std::min(won.turns.size(), Tally::Spread().size()) - 1; }

// The name of the best streak among the games that are not hidden.
std::string best_in_view(const Counts& counts) {
  return counts.is_reset() ? "bestAfterReset" + std::to_string(counts.resets_made()) : best_ever;
}

Tally results_in(const Counts::Share& share, const Amounts& hidden) {
  Tally tally;
  const bool is_one_game = share.id.starts_with(game_prefix);
  if (is_one_game && !hidden.empty()) return tally;
  const auto take = [&](const std::string& name, std::int64_t& into) {
    const std::int64_t amount = amount_of(share.amounts, name) - amount_of(hidden, name);
    into = std::clamp<std::int64_t>(amount, 0, is_one_game ? 1 - tally.played() : max_count);
  };
  for (const bool is_hinted : {false, true}) {
    Tally::Spread& spread = is_hinted ? tally.hinted : tally.unaided;
    for (std::size_t index = 0; index < spread.size(); ++index)
      take(win_name(is_hinted, index), spread[index]);
  }
  take(lost, tally.lost);
  return tally;
}

Tally sum_of(const Counts& counts, Preset preset, bool heeds_resets) {
  const std::string subject = subject_of(preset);
  const std::string best = heeds_resets ? best_in_view(counts) : best_ever;
  Tally tally;
  for (const Counts::Share* share : counts.shares()) {
    if (!share->id.ends_with(subject)) continue;
    const Tally own = results_in(*share, heeds_resets ? counts.hidden_in(share->id) : Amounts{});
    tally.lost += own.lost;
    add_each(tally.unaided, own.unaided);
    add_each(tally.hinted, own.hinted);
    tally.streak += std::clamp<std::int64_t>(results_in(*share, {}).won() - amount_of(share->amounts, ended),
                                             0, own.won());
    tally.best_streak = std::max(tally.best_streak, amount_of(share->amounts, best));
  }
  tally.best_streak = std::clamp(tally.best_streak, tally.streak, tally.won());
  return tally;
}

void note_best_streak(Counts& counts, Preset preset, const std::string& device) {
  const std::string share = device + subject_of(preset);
  counts.raise_to(share, best_ever, sum_of(counts, preset, false).streak);
  counts.raise_to(share, best_in_view(counts), sum_of(counts, preset, true).streak);
}

void end_streak(Counts& counts, Preset preset) {
  const Counts before = counts;
  for (const Counts::Share* share : before.shares()) {
    if (share->id.ends_with(subject_of(preset)))
      counts.raise_to(share->id, ended, results_in(*share, {}).won());
  }
}

}  // namespace

std::int64_t Tally::won() const {
  return std::accumulate(hinted.begin(), hinted.end(),
                         std::accumulate(unaided.begin(), unaided.end(), unsorted_wins));
}

void Tally::count(const Game& game) {
  ++(game.status() == Status::won ? (game.hinted ? hinted : unaided)[index_of(game)] : lost);
}

Tally tally_of(const Counts& counts, Preset preset) { return sum_of(counts, preset, true); }

std::int64_t games_ever(const Counts& counts) {
  std::int64_t games = 0;
  for (const Counts::Share* share : counts.shares()) games += results_in(*share, {}).played();
  return games;
}

void count_game(Counts& counts, const Game& game, const std::string& game_id, const std::string& device) {
  const Preset preset = preset_of(game.rules);
  const std::string share =
      (game_id.empty() ? device : std::string(game_prefix) + game_id) + subject_of(preset);
  const bool is_won = game.status() == Status::won;
  if (is_won) counts.add(share, win_name(game.hinted, index_of(game)));
  note_best_streak(counts, preset, device);
  if (is_won) return;
  end_streak(counts, preset);
  counts.add(share, lost);
}

void count_earlier(Counts& counts, Preset preset, const Tally& tally) {
  const std::string share = earlier_formats + subject_of(preset);
  const std::int64_t streak = tally.streak + (tally.lost == 0 ? sum_of(counts, preset, false).streak : 0);
  counts.add(share, lost, tally.lost);
  for (std::size_t index = 0; index < tally.unaided.size(); ++index) {
    counts.add(share, win_name(false, index), tally.unaided[index]);
    counts.add(share, win_name(true, index), tally.hinted[index]);
  }
  counts.raise_to(share, ended, sum_of(counts, preset, false).won() - streak);
  counts.raise_to(share, best_ever, std::max(streak, tally.best_streak));
  counts.raise_to(share, best_in_view(counts), tally.best_streak);
}

}  // namespace tippstube::mastermind
