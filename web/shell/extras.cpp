#include "web/shell/extras.h"

#include <utility>

#include "web/text/common.h"

namespace tippstube {

void Extras::when_here(const ui::Action& action) {
  if (are_here_) return action();
  wish_ = action;
  voice_.drop_refusal();
  voice_.show_notice(voice_.say(text::loading));
  platform_.fetch_extras();
}

ui::Action Extras::guarded(ui::Action action) {
  return [this, action = std::move(action)] { when_here(action); };
}

void Extras::forget_wish() {
  if (std::exchange(wish_, {})) voice_.show_notice("");
}

void Extras::arrived(const ui::Action& open_places) {
  if (std::exchange(are_here_, true)) return;
  const ui::Action wish = wish_;
  forget_wish();
  open_places();
  if (wish) wish();
}

void Extras::failed() {
  if (std::exchange(wish_, {})) voice_.refuse(voice_.say(text::not_loaded));
}

}  // namespace tippstube
