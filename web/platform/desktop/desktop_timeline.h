// The timeline, joined to the real platform.
#pragma once

#include "web/devtools/inspector/controls.h"
#include "web/platform/desktop/desktop_platform.h"
#include "web/platform/desktop/options.h"

namespace tippstube {

class DesktopTimeline : public TimelineControls {
 public:
  DesktopTimeline(const Options& options, const Environment& environment, Recorder::Output output);
  DesktopTimeline(const Options& options, std::vector<Step> recorded);

  Timeline& timeline() override { return timeline_; }
  void play(Event event) override;
  // The live run gets its own whatever is shown.
  void deliver_news();

  void play_on_a_copy() override;
  void leave_copy() override;
  std::string save_recording() override;

 private:
  std::string data_dir_;
  DesktopPlatform platform_;
  std::unique_ptr<DesktopPlatform> copy_platform_;  // its own, since both runs number their jobs alike
  Timeline timeline_;
};

}  // namespace tippstube
