#include "core/mastermind/coach.h"

#include <algorithm>

#include "core/mastermind/solver/appraiser.h"
#include "core/mastermind/solver/fitting.h"

namespace tippstube::mastermind {
namespace {

using solver::Appraisal;
using solver::Appraiser;
using solver::Packed;
using solver::Watch;

// Leaves the codes so that those before and after any row are the first so many.
std::vector<ReviewRow> count_rows(const Position& game, std::span<Packed> codes, Watch& watch) {
  std::vector<ReviewRow> rows;
  rows.reserve(game.turns.size());
  for (auto turn = game.turns.begin(); turn != game.turns.end(); ++turn) {
    const int before = static_cast<int>(codes.size());
    const bool is_new = std::find(game.turns.begin(), turn, *turn) == turn;
    if (is_new) codes = codes.first(solver::keep_fitting(game.shape, codes, *turn, watch));
    rows.push_back({before, static_cast<int>(codes.size())});
  }
  return rows;
}

// Rates the rows from the last to the first. The later ones are quick, and what is proved for them helps with
// the earlier ones, as does the time they leave over.
class Reviewer {
 public:
  Reviewer(const Position& game, double budget_seconds, const JobControl& control)
      : game_(game),
        budget_(budget_seconds),
        watch_(control, budget_seconds),
        appraiser_(game.shape, game.hard, watch_),
        codes_(solver::fitting_codes(game.shape, {}, watch_)),
        rows_(count_rows(game, codes_, watch_)),
        positions_(1 + std::ranges::count_if(rows_, tells_something)),
        positions_left_(positions_) {}

  std::vector<ReviewRow> rate_rows() {
    if (rows_.empty() || rows_.back().after == 0) return {};
    RatedGuess best_after = appraise(rows_.back().after, std::nullopt).best;
    for (std::size_t index = rows_.size(); index-- > 0;) {
      rate(index, best_after);
      best_after = rows_[index].best;
      mind_rows(index);
    }
    if (shortcut_at(game_, rows_.size() - 1) == Shortcut::last_row) rate_last_row();
    return rows_;
  }

 private:
  static bool tells_something(const ReviewRow& row) { return row.after < row.before; }

  double end_of_share(std::ptrdiff_t shares) const {
    const double now = watch_.seconds();
    return now + (budget_ - now) / static_cast<double>(shares);
  }

  Appraisal appraise(int count, std::optional<Code> played) {
    watch_.reach(1 - static_cast<double>(positions_left_) / static_cast<double>(positions_));
    const double deadline = end_of_share(positions_left_--);
    return appraiser_.appraise(std::span(codes_).first(count), played, deadline);
  }

  void rate(std::size_t index, const RatedGuess& best_after) {
    ReviewRow& row = rows_[index];
    const Turn& turn = game_.turns[index];
    const bool won = turn.pins.black == game_.shape.pegs;
    if (!tells_something(row)) {
      row.best = best_after;
      row.played = {turn.guess, best_after.total + (won ? 0 : row.before), best_after.exact};
      return;
    }
    const bool all_are_alike = shortcut_at(game_, index) == Shortcut::opening;
    const Appraisal appraisal =
        appraise(row.before, all_are_alike ? std::nullopt : std::optional(turn.guess));
    row.best = appraisal.best;
    row.played = appraisal.played.value_or(RatedGuess{turn.guess, row.best.total, row.best.exact});
    const double further = won ? 0 : static_cast<double>(best_after.total) / row.after;
    row.luck = static_cast<double>(row.played.total) / row.before - (1 + further);
  }

  void mind_rows(std::size_t index) {
    ReviewRow& row = rows_[index];
    const int rows_left = rows_left_at(game_, index).value_or(0);
    if (rows_left < 2) return;
    const Appraisal minded = appraiser_.mind_rows({row.best, row.played}, std::span(codes_).first(row.before),
                                                  rows_left, end_of_share(positions_left_ + 1));
    row.best = minded.best;
    row.played = *minded.played;
  }

  void rate_last_row() {
    ReviewRow& row = rows_.back();
    const auto candidates = std::span(codes_).first(row.before);
    const bool could_win = std::ranges::find(candidates, solver::pack(row.played.guess)) != candidates.end();
    row.best = {could_win ? row.played.guess : solver::unpack(game_.shape, candidates.front()), row.before,
                true};
    row.played = {row.played.guess, could_win ? row.best.total : 2 * row.best.total, true};
    // No guess follows, so only a hit saves any: the one that a loss counts as.
    row.luck = game_.turns.back().pins.black == game_.shape.pegs ? 1 - 1.0 / row.before : 0;
  }

  const Position& game_;
  double budget_;
  Watch watch_;
  Appraiser appraiser_;
  std::vector<Packed> codes_;
  std::vector<ReviewRow> rows_;
  std::ptrdiff_t positions_;
  std::ptrdiff_t positions_left_;
};

}  // namespace

Shortcut shortcut_at(const Position& position, std::size_t row) {
  if (rows_left_at(position, row) == 1) return Shortcut::last_row;
  return row == 0 && !position.shape.repeats ? Shortcut::opening : Shortcut::none;
}

std::optional<int> rows_left_at(const Position& position, std::size_t row) {
  if (position.rows == no_row_limit) return std::nullopt;
  return position.rows - static_cast<int>(row);
}

Hint find_hint(const Position& position, double budget_seconds, const JobControl& control) {
  Watch watch(control, budget_seconds);
  const std::vector<Packed> codes = solver::fitting_codes(position.shape, position.turns, watch);
  if (codes.empty()) return {};
  const auto count = static_cast<int>(codes.size());
  if (shortcut_at(position, position.turns.size()) == Shortcut::last_row)
    return {count, {solver::unpack(position.shape, codes.front()), count, true}};
  Appraiser appraiser(position.shape, position.hard, watch);
  const int rows_left = rows_left_at(position, position.turns.size()).value_or(0);
  const bool saves_time_for_rows = rows_left > 0 && rows_left <= Appraiser::few_rows;
  const Appraisal quickest =
      appraiser.appraise(codes, std::nullopt, saves_time_for_rows ? budget_seconds / 2 : budget_seconds);
  if (rows_left == 0) return {count, quickest.best};
  const RatedGuess best = appraiser.mind_rows(quickest, codes, rows_left, budget_seconds).best;
  return {count, best, best.misses > 0 || best.guess != quickest.best.guess};
}

std::vector<ReviewRow> review(const Position& game, double budget_seconds, const JobControl& control) {
  return Reviewer(game, budget_seconds, control).rate_rows();
}

double accuracy(std::span<const ReviewRow> rows) {
  if (rows.empty()) return 1;
  const double expected = static_cast<double>(rows.front().best.total) / rows.front().before;
  double lost = 0;
  for (const ReviewRow& row : rows) lost += row.cost();
  return expected / (expected + lost);
}

}  // namespace tippstube::mastermind
