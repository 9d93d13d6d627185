// The timeline, joined to the real platform.
#pragma once

#include "web/platform/desktop/desktop_platform.h"
#include "web/platform/desktop/options.h"
#include "web/platform/desktop/recording/timeline.h"

namespace tippstube {

class Deck {
 public:
  Deck(const Options& options, const Environment& environment, Recorder::Output output);
  Deck(const Options& options, std::vector<Step> recorded);

  Timeline& timeline() { return timeline_; }
  // The past takes no input.
  void play(Event event);
  // The live run gets its own whatever is shown.
  void deliver_news();

  void play_on_a_copy();
  void leave_copy();
  // Up to the shown step, among the exports. Gives a message.
  std::string save_recording();

 private:
  std::string data_dir_;
  DesktopPlatform platform_;
  std::unique_ptr<DesktopPlatform> copy_platform_;  // its own, since both runs number their jobs alike
  Timeline timeline_;
};

}  // namespace tippstube
