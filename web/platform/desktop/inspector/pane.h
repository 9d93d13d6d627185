// Each of the inspector's ImGui windows is a pane.
#pragma once

#include <memory>

#include "web/platform/desktop/deck.h"
#include "web/platform/desktop/inspector/view.h"

namespace tippstube {

// What a pane looks at, for one frame.
struct Subject {
  Deck& deck;
  View& view;
  Timeline& timeline = deck.timeline();
  Run& run = timeline.shown();
  // Run after the frame: they use the game's ImGui context, and may end the run that is being looked at.
  std::vector<ui::Action> later{};

  void play(Event event) {
    later.emplace_back([&target = deck, event = std::move(event)] { target.play(event); });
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
