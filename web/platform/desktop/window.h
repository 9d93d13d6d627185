// The desktop's window and event loop. It sleeps while nothing happens.
#pragma once

#include "web/devtools/inspector/inspector.h"
#include "web/platform/desktop/desktop_timeline.h"
#include "web/platform/desktop/input.h"

namespace tippstube {

SDL_Window* open_game_window();
// A density of 0 stands for the screen's own.
Environment measured(const Surface& surface, float density, Environment environment);

class Window {
 public:
  Window(const Surface& surface, DesktopTimeline& live) : surface_(surface), live_(live) {}

  void run();

 private:
  void wait_for_events();
  void handle(const SDL_Event& event);
  void toggle_inspector();
  void pass_time();
  void settle_size();
  void draw();
  void show_title();
  int width() const;

  const Surface& surface_;
  DesktopTimeline& live_;
  Input input_;
  View view_;
  std::optional<Inspector> inspector_;
  SDL_Point replayed_size_{};
  std::uint64_t last_tick_ = SDL_GetTicks64();
  bool is_open_ = true;
};

}  // namespace tippstube
