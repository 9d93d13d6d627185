// What the inspector asks of the program around it.
#pragma once

#include "web/devtools/recording/timeline.h"

namespace tippstube {

class TimelineControls {
 public:
  virtual ~TimelineControls() = default;

  virtual Timeline& timeline() = 0;
  // The past takes no input.
  virtual void play(Event event) = 0;
  virtual void play_on_a_copy() = 0;
  virtual void leave_copy() = 0;
  // Up to the shown step, among the exports. Gives a message.
  virtual std::string save_recording() = 0;
};

}  // namespace tippstube
