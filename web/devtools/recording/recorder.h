// A run in the present: it stamps each event with the real clock, and keeps it.
#pragma once

#include "web/devtools/recording/playback.h"

namespace tippstube {

class Recorder {
 public:
  // Gets the recording piece by piece, each event before it acts, so that a crash leaves its cause behind.
  using Output = std::function<void(const std::string& lines)>;

  // On the real save.
  Recorder(Platform& outside, const std::string& address, const Environment& environment, Output output = {});
  // Goes on from the last of these steps, and on their day, with a copy of the save.
  Recorder(Platform& outside, std::span<const Step> past);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  void play(Event event);
  // Writes the ending.
  void finish();
  const std::vector<Step>& steps() const { return steps_; }

  Playback playback;
  // In place of the real ones.
  std::optional<Day> pretended_day;
  std::optional<int> pretended_minute;

 private:
  std::int64_t real_milliseconds();
  void note(const Fact& fact);

  Platform& outside_;
  Output output_;
  std::vector<Step> steps_;
  std::int64_t began_ = 0;  // by the real clock
};

}  // namespace tippstube
