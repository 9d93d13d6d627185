// Each of the inspector's ImGui windows is a pane.
#pragma once

#include <memory>

#include "web/devtools/inspector/controls.h"
#include "web/devtools/inspector/view.h"

namespace tippstube {

// What a pane looks at, for one frame.
struct Subject {
  TimelineControls& controls;
  View& view;
  Timeline& timeline = controls.timeline();
  Playback& playback = timeline.shown();
  // Playback after the frame: they use the game's ImGui context, and may end the run that is being looked at.
  std::vector<ui::Action> later{};

  void play(Event event) {
    later.emplace_back([&target = controls, event = std::move(event)] { target.play(event); });
  }
};

class Pane {
 public:
  virtual ~Pane() = default;
  virtual void draw(Subject& subject) = 0;
};

std::unique_ptr<Pane> events_pane();
std::unique_ptr<Pane> state_pane();
std::unique_ptr<Pane> chance_pane();
std::unique_ptr<Pane> surroundings_pane();
std::unique_ptr<Pane> twins_pane();
std::unique_ptr<Pane> work_pane();

}  // namespace tippstube
