#include "web/devtools/recording/recorder.h"

#include <cmath>

namespace tippstube {

Recorder::Recorder(Platform& outside, const std::string& address, const Environment& environment,
                   Output output)
    : playback({&outside, [this](const Fact& fact) { note(fact); }}),
      outside_(outside),
      output_(std::move(output)),
      began_(real_milliseconds()) {
  if (output_) output_(std::string(recording_heading));
  playback.sandbox.connect(outside);
  play(event::Start{address, outside.entropy(), outside.link_base(), {environment}});
}

Recorder::Recorder(Platform& outside, std::span<const Step> past)
    : outside_(outside), steps_(past.begin(), past.end()) {
  playback.catch_up(steps_);
  playback.sandbox.connect(outside);
  pretended_day = playback.sandbox.today();
  began_ = real_milliseconds() - steps_.back().milliseconds;
}

std::int64_t Recorder::real_milliseconds() { return std::llround(outside_.seconds() * 1000); }

void Recorder::play(Event event) {
  const Step& step = steps_.emplace_back(Step{real_milliseconds() - began_, std::move(event)});
  if (output_) output_(line_of(step.milliseconds, step.event));
  const Day day = pretended_day.value_or(outside_.today());
  const int minute = pretended_minute.value_or(outside_.minute_of_day());
  if (day != playback.sandbox.today() || minute != playback.sandbox.minute_of_day())
    note(fact::Clock{iso_date(day), minute});
  playback.take(step);
}

void Recorder::note(const Fact& fact) {
  steps_.back().facts.push_back(fact);
  if (output_) output_(line_of(fact));
}

void Recorder::finish() {
  if (output_) output_(line_of(playback.outcome()));
}

}  // namespace tippstube
