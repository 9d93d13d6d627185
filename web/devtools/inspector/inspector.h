// The inspector has a window and an ImGui context of its own: it leaves a phone-sized game uncovered, and
// outlives the shells that going back in time replaces.
#pragma once

#include <SDL.h>

#include "web/devtools/inspector/pane.h"

namespace tippstube {

class Inspector {
 public:
  Inspector(SDL_Window* beside, TimelineControls& controls, View& view);
  ~Inspector();
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;

  bool works() const { return surface_.works(); }
  // Closing only hides it: under X11, SDL may still be sending a wake-up call to the window, and losing
  // that ends the process.
  void set_shown(bool is_shown);
  bool is_shown() const { return is_shown_; }
  // Says whether the event is for its window.
  bool take(const SDL_Event& event);
  // It draws only for a moment after something has happened.
  void wake();
  bool is_awake() const { return is_shown_ && (frames_owed_ > 0 || SDL_GetTicks64() < awake_until_); }
  void update();

 private:
  struct Tile {
    const char* title;
    ui::Rect share;  // of the window
    std::unique_ptr<Pane> pane;
  };

  void draw_tiles(Subject& subject);

  TimelineControls& controls_;
  View& view_;
  Surface surface_;
  ImGuiContext* context_ = nullptr;
  std::optional<Backend> backend_;
  std::vector<Tile> tiles_;
  ui::Point tiled_size_;
  bool is_shown_ = false;
  std::uint64_t awake_until_ = 0;
  std::uint64_t drawn_at_ = 0;
  int frames_owed_ = 0;  // ImGui takes quick input one piece to a frame
};

}  // namespace tippstube
