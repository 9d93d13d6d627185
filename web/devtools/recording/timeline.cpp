#include "web/devtools/recording/timeline.h"

#include <algorithm>

namespace tippstube {

Timeline::Timeline(std::vector<Step> recorded) : recorded_(std::move(recorded)) { show(0); }

std::span<const Step> Timeline::steps() const { return latest() != nullptr ? latest()->steps() : recorded_; }

// A shell can't be copied or undone, so going back starts a new one.
void Timeline::show(std::size_t step) {
  const std::size_t count = std::min(step, steps().size() - 1) + 1;
  if (count == steps().size() && latest() != nullptr) return past_.reset();
  if (!past_ || past_->steps_taken() > count) past_ = std::make_unique<Playback>();
  past_->catch_up(steps().first(count));
}

void Timeline::seek(std::size_t step) {
  played_until_.reset();
  show(step);
}

void Timeline::set_playing(bool is_playing) {
  played_until_.reset();
  if (is_playing) played_until_ = steps()[position()].milliseconds;
}

void Timeline::pass(std::int64_t milliseconds) {
  if (!played_until_) return;
  *played_until_ += milliseconds;
  const std::span<const Step> all = steps();
  const auto later = std::ranges::upper_bound(all, *played_until_, {}, &Step::milliseconds);
  show(later - all.begin() - 1);
  if (later == all.end()) played_until_.reset();
}

void Timeline::play_on_a_copy(Platform& outside) {
  copy_ = std::make_unique<Recorder>(outside, steps().first(position() + 1));
  seek(steps().size());
}

void Timeline::leave_copy() {
  copy_.reset();
  past_.reset();
  seek(steps().size());
}

}  // namespace tippstube
