#include "core/mastermind/saved/tally.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind {
namespace {

constexpr std::string_view game_prefix = "game-";
constexpr const char* lost = "lost";
constexpr const char* ended = "ended";  // how many of a share's wins a loss has come after
constexpr const char* best_ever = "best";
constexpr std::string_view best_in_view = "bestAfterReset";

std::string subject_of(Preset preset) { return " " + std::string(preset_names[static_cast<int>(preset)]); }
std::string win_name(bool is_hinted, std::size_t index) {
  return (is_hinted ? "hinted" : "won") + std::to_string(index + 1);
}
std::size_t index_of(const Game& won) { return std::min(won.turns.size(), Tally::Spread().size()) - 1; }

// The best streak among the games in view is counted anew after each reset.
std::string best_name(const Counts& counts) {
  return std::string(best_in_view) + std::to_string(counts.resets_made());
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

// A game with an id keeps to itself which wins its loss has ended, since it may yet turn out to be won.
std::string ended_name(const std::string& share) { return ended + (" " + share); }

Amounts ended_by_games(const Counts& counts) {
  Amounts all;
  for (const Counts::Share* share : counts.shares()) {
    if (!share->id.starts_with(game_prefix) || !share->amounts.contains(lost) ||
        results_in(*share, {}).lost == 0)
      continue;
    for (const auto& [name, amount] : share->amounts) all[name] = std::max(all[name], amount);
  }
  return all;
}

std::int64_t best_in(const Counts::Share& share, const Amounts& hidden, bool is_all_in_view) {
  std::int64_t best = is_all_in_view ? amount_of(share.amounts, best_ever) : 0;
  for (const auto& [name, amount] : share.amounts) {
    if (name.starts_with(best_in_view) && amount > amount_of(hidden, name)) best = std::max(best, amount);
  }
  return best;
}

Tally sum_of(const Counts& counts, Preset preset, bool heeds_resets) {
  const std::string subject = subject_of(preset);
  const bool is_all_in_view = !heeds_resets || !counts.is_reset();
  const Amounts by_games = ended_by_games(counts);
  Tally tally;
  for (const Counts::Share* share : counts.shares()) {
    if (!share->id.ends_with(subject)) continue;
    const Amounts hidden = is_all_in_view ? Amounts{} : counts.hidden_in(share->id);
    const Tally own = results_in(*share, hidden);
    tally.lost += own.lost;
    add_each(tally.unaided, own.unaided);
    add_each(tally.hinted, own.hinted);
    const std::int64_t over =
        std::max(amount_of(share->amounts, ended), amount_of(by_games, ended_name(share->id)));
    tally.streak += std::clamp<std::int64_t>(results_in(*share, {}).won() - over, 0, own.won());
    tally.best_streak = std::max(tally.best_streak, best_in(*share, hidden, is_all_in_view));
  }
  tally.best_streak = std::clamp(tally.best_streak, tally.streak, tally.won());
  return tally;
}

void note_best_streak(Counts& counts, Preset preset, const std::string& device) {
  const std::string share = device + subject_of(preset);
  counts.raise_to(share, best_ever, sum_of(counts, preset, false).streak);
  counts.raise_to(share, best_name(counts), sum_of(counts, preset, true).streak);
}

void end_streak(Counts& counts, Preset preset, const std::string& loser) {
  const Counts before = counts;
  for (const Counts::Share* share : before.shares()) {
    const std::int64_t wins = results_in(*share, {}).won();
    if (!share->id.ends_with(subject_of(preset)) || wins <= amount_of(share->amounts, ended)) continue;
    loser.starts_with(game_prefix) ? counts.raise_to(loser, ended_name(share->id), wins)
                                   : counts.raise_to(share->id, ended, wins);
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
  end_streak(counts, preset, share);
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
  counts.raise_to(share, best_name(counts), tally.best_streak);
}

}  // namespace tippstube::mastermind
