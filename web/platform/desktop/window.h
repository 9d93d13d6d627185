// The desktop's window and event loop. It sleeps while nothing happens.
#pragma once

#include "web/platform/desktop/input.h"
#include "web/platform/desktop/inspector/inspector.h"

namespace tippstube {

SDL_Window* open_game_window();
// A density of 0 stands for the screen's own.
Environment measured(const Surface& surface, float density, Environment environment);

class Window {
 public:
  Window(const Surface& surface, Deck& deck) : surface_(surface), deck_(deck) {}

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
  Deck& deck_;
  Input input_;
  View view_;
  std::optional<Inspector> inspector_;
  SDL_Point replayed_size_{};
  std::uint64_t last_tick_ = SDL_GetTicks64();
  bool is_open_ = true;
};

}  // namespace tippstube
