// The desktop's window and event loop. It sleeps while nothing happens.
#pragma once

#include <memory>

#include "web/platform/canvas.h"
#include "web/platform/desktop/desktop_platform.h"
#include "web/platform/desktop/options.h"
#include "web/shell/shell.h"

namespace tippstube {

class Window {
 public:
  explicit Window(const Options& options);
  ~Window();

  bool works() const { return canvas_.works(); }
  // Gives the address to start anew in, if that is why it ended.
  std::optional<std::string> run();

 private:
  void measure();
  void handle(const SDL_Event& event);
  void handle_window(const SDL_WindowEvent& event);
  void handle_key(const SDL_Keysym& key);
  void handle_mouse(const SDL_Event& event);
  void draw();

  Mailbox mailbox_;
  DesktopPlatform platform_;
  Shell shell_;
  Canvas canvas_;
  std::string title_;
  std::uint64_t frame_shown_ = 0;
  bool is_open_ = true;
  bool is_key_repeating_ = false;
  bool shows_metrics_ = false;
};

}  // namespace tippstube
