#include "web/screens/mastermind/coach.h"

#include "core/mastermind/input.h"

namespace tippstube {
namespace {

using namespace mastermind;

constexpr double hint_budget_seconds = 1.4;

}  // namespace

bool Coach::follow(const Situation& now) {
  if (now == position_) return false;
  position_ = now;
  codes_by_row_ = count_by_row(now.shape, now.turns);
  conflicts_ = codes_left() == 0 ? conflicting_rows(now.shape, now.turns) : std::vector<int>{};
  hint_.reset();
  advice_.reset();
  return true;
}

Position Coach::essence() const {
  Position telling{position_.shape};
  for (std::size_t row = 0; row < position_.turns.size(); ++row) {
    if (codes_by_row_[row + 1] < codes_by_row_[row]) telling.turns.push_back(position_.turns[row]);
  }
  return telling;
}

// A saved hint may come from a file, and so be for anything.
void Coach::recall(const Hint& hint) {
  if (!advice_ && hint.candidates == codes_left() && read_code(position_.shape, code_text(hint.best.guess)))
    advice_.emplace(position_, essence(), hint);
}

void Coach::forget() {
  hint_.reset();
  advice_.reset();
  position_ = {};
}

void Coach::think(const ui::Action& on_end) {
  if (advice_) return on_end();
  if (is_thinking()) return;
  hint_.start({static_cast<const Position&>(position_), hint_budget_seconds}, [this, on_end] {
    if (hint_.reply()) advice_.emplace(position_, essence(), *hint_.reply());
    on_end();
  });
}

}  // namespace tippstube
