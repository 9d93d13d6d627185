#include "web/kit/coach/review.h"

#include <algorithm>
#include <cmath>

#include "core/mastermind/candidates.h"

namespace tippstube {
namespace {

using namespace mastermind;

int length_of(const std::vector<Step>& steps) {
  int links = 0;
  for (const Step& step : steps) links += 1 + chain_length(step);
  return links;
}

// For a guess that the rows had ruled out, the shortest way to a fact that it went against. Otherwise how to
// begin.
std::vector<Step> knowable_steps(const Position& game, int index) {
  constexpr std::size_t most_facts_tried = 4;
  constexpr std::size_t first_steps = 2;
  if (index == 0 || index > max_rows) return {};
  const std::span<const Turn> rows = rows_before(game, index);
  const Facts played = facts_of(game.shape, game.turns[index].guess);
  std::vector<Fact> overlooked = list_facts(proved_facts(game.shape, rows) - played);
  overlooked.resize(std::min(overlooked.size(), most_facts_tried));
  std::vector<Step> shortest;
  for (const Fact fact : overlooked) {
    std::vector<Step> steps = steps_to(game.shape, rows, fact);
    if (shortest.empty() || (!steps.empty() && length_of(steps) < length_of(shortest)))
      shortest = std::move(steps);
  }
  Facts known;
  while (overlooked.empty() && shortest.size() < first_steps) {
    const auto step = next_step(game.shape, rows, known);
    if (!step) break;
    known = known | step->facts;
    shortest.push_back(*step);
  }
  return shortest;
}

}  // namespace

Position position_of(const Game& game) {
  return {game.rules.shape, game.variant.hard, game.turns, game.rules.rows, game.variant.devious};
}

void Review::follow(const Game* game) {
  if (game == nullptr && rows_.is_running()) rows_.reset();
  if (game == nullptr) return;
  game_ = *game;
  position_ = position_of(game_);
  if (game_.turns.empty()) return;
  rows_.is_for({position_, suitable_budget}) ? take_rows() : start();
}

void Review::start() {
  lead_row_.reset();
  rows_.start({position_, suitable_budget}, [this] { take_rows(); });
}

void Review::take_rows() {
  if (!rows_.reply()) return;
  const std::vector<ReviewRow>& rows = *rows_.reply();
  std::optional<int> dearest;
  for (int index = 0; index < std::ssize(rows); ++index) {
    if (!is_hinted(index) && rows[index].cost() > (dearest ? rows[*dearest].cost() : 0)) dearest = index;
  }
  if (std::exchange(lead_row_, dearest) != dearest && dearest)
    knowable_ = knowable_steps(position_, *dearest);
  on_rated_(Game(game_), {accuracy_percent(), dearest_mistake()});  // which may lead on to another game
}

int Review::accuracy_percent() const {
  // Rounded down, so that only flawless play gets 100%.
  return static_cast<int>(std::floor(accuracy(*rows_.reply()) * 100 + 1e-9));
}

std::optional<int> Review::dearest_mistake() const {
  const std::vector<ReviewRow>& rows = *rows_.reply();
  std::optional<int> dearest;
  for (int index = 0; index < std::min<int>(static_cast<int>(rows.size()), max_rows + 1); ++index) {
    const bool was_ruled_out =
        row_ruling_out(rows_before(position_, index), game_.turns[index].guess).has_value();
    if (was_ruled_out && !is_hinted(index) && rows[index].cost() > (dearest ? rows[*dearest].cost() : 0))
      dearest = index;
  }
  return dearest;
}

}  // namespace tippstube
