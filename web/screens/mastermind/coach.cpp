#include "web/screens/mastermind/coach.h"

namespace tippstube {
namespace {

using namespace mastermind;

constexpr double hint_budget_seconds = 1.4;

}  // namespace

bool Coach::follow(const Situation& now) {
  if (now == position_) return false;
  const bool goes_on = now.shape == position_.shape && now.turns.size() > position_.turns.size() &&
                       std::equal(position_.turns.begin(), position_.turns.end(), now.turns.begin());
  if (!goes_on) codes_by_row_.clear();
  position_ = now;
  while (codes_by_row_.size() <= now.turns.size())
    codes_by_row_.push_back(count_candidates(now.shape, std::span(now.turns).first(codes_by_row_.size())));
  conflicts_ = codes_left() == 0 ? conflicting_rows(now.shape, now.turns) : std::vector<int>{};
  hint_.reset();
  advice_.reset();
  return true;
}

void Coach::forget() {
  hint_.reset();
  position_ = {};
}

void Coach::think(const ui::Action& on_end) {
  if (advice_) return on_end();
  if (is_thinking()) return;
  hint_.start({static_cast<const Position&>(position_), hint_budget_seconds}, [this, on_end] {
    if (hint_.reply()) advice_.emplace(position_, *hint_.reply());
    on_end();
  });
}

}  // namespace tippstube
