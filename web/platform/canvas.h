// Puts ImGui's draw data on an SDL window, for the browser and the desktop alike.
#pragma once

#include "web/widgets/painter.h"

struct SDL_Renderer;
struct SDL_Window;

namespace tippstube {

class Canvas {
 public:
  // Takes the window over. Needs a living Painter. Without a graphics driver it draws in software.
  explicit Canvas(SDL_Window* window);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  bool works() const { return renderer_ != nullptr; }
  SDL_Window* window() const { return window_; }
  SDL_Renderer* renderer() const { return renderer_; }
  void present(ui::Colour ground);

 private:
  SDL_Window* window_;
  SDL_Renderer* renderer_;
};

}  // namespace tippstube
