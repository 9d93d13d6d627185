// Which run is shown: the live one, one that is replayed up to an earlier step, or a copy that is played on.
// Only the live one has the real storage.
#pragma once

#include <memory>

#include "web/devtools/recording/recorder.h"

namespace tippstube {

class Timeline {
 public:
  explicit Timeline(std::unique_ptr<Recorder> live) : live_(std::move(live)) {}
  // At its first step.
  explicit Timeline(std::vector<Step> recorded);

  std::span<const Step> steps() const;
  // The last step that the shown run has taken.
  std::size_t position() { return shown().steps_taken() - 1; }
  Playback& shown() { return past_ ? *past_ : latest()->playback; }
  // The run that takes input; none while the past is shown.
  Recorder* present() { return past_ ? nullptr : latest(); }
  Recorder* live() { return live_.get(); }
  Recorder* copy() { return copy_.get(); }

  // The last step leads back to the present, if there is one.
  void seek(std::size_t step);
  // Replays in real time from the shown step, as far as `pass` is told that time has gone by.
  void set_playing(bool is_playing);
  bool is_playing() const { return played_until_.has_value(); }
  void pass(std::int64_t milliseconds);

  // From the shown step, in place of an earlier copy.
  void play_on_a_copy(Platform& outside);
  void leave_copy();

 private:
  Recorder* latest() const { return copy_ ? copy_.get() : live_.get(); }
  void show(std::size_t step);

  std::vector<Step> recorded_;
  std::unique_ptr<Recorder> live_;
  std::unique_ptr<Recorder> copy_;
  std::unique_ptr<Playback> past_;
  std::optional<std::int64_t> played_until_;
};

}  // namespace tippstube
