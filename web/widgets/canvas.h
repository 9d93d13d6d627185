// Puts ImGui's draw data on an SDL window, for the browser and the desktop alike.
#pragma once

#include <optional>

#include "web/widgets/painter.h"

struct SDL_Renderer;
struct SDL_Window;

namespace tippstube {

class Surface {
 public:
  // Takes the window over. Without a graphics driver it draws in software.
  explicit Surface(SDL_Window* window);
  ~Surface();
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;

  bool works() const { return renderer_ != nullptr; }
  SDL_Window* window() const { return window_; }
  SDL_Renderer* renderer() const { return renderer_; }

 private:
  SDL_Window* window_;
  SDL_Renderer* renderer_;
};

// Ties the current ImGui context to a surface. Both must outlive it.
class Backend {
 public:
  explicit Backend(const Surface& surface);
  ~Backend();
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;

  // Its context must be the current one.
  void draw(ui::Colour ground);

 private:
  SDL_Renderer* renderer_;
  ImGuiContext* context_;
};

// A surface for one Painter, which must be living.
class Canvas : public Surface {
 public:
  explicit Canvas(SDL_Window* window);

  void present(ui::Colour ground);

 private:
  std::optional<Backend> backend_;
};

}  // namespace tippstube
