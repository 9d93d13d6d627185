// The whole interface, as a platform sees it: events go in, frames come out.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "web/app/echo.h"
#include "web/app/layout.h"
#include "web/app/screen.h"

namespace tippstube {

class App {
 public:
  App(Platform& platform, const Environment& environment, const Address& address);

  // Positions and scroll offsets are in CSS pixels.
  void pointer(ui::PointerEvent event);
  bool key(const Key& key);  // false leaves the key to the platform
  void paste(const std::string& text);
  std::string text_to_copy() const;

  // What happens to a twin.
  void activate(const std::string& id);
  void focused(const std::string& id, bool visibly);
  void edited(const std::string& id, const std::string& text, ui::Selection selection);
  void scrolled(const std::string& id, float offset);

  void set_environment(const Environment& environment);
  void navigated(const Address& address);
  void storage_changed();
  void file_received(const std::string& bytes);
  void open(Panel panel);  // one of the platform's own
  void delivered(Delivery delivery, const std::string& detail);
  void job_progressed(int ticket, double share);
  void job_finished(int ticket, const std::optional<std::string>& reply);

  // False while idle, and then the platform draws nothing.
  bool needs_frame() const { return is_stale_ || session_.is_animating(); }
  // Leaves the picture in ImGui's draw data and the twins in scene().
  void build_frame(const std::function<void()>& overlay = {});

  // Input builds frames too, so the picture can be new although no frame is needed.
  std::uint64_t frames_built() const { return frames_built_; }

  const ui::Scene& scene() const { return scene_; }
  const Layout& layout() const { return layout_; }
  const ui::Palette& palette() const;
  const Message& status() const { return status_; }
  const Message& echo() const { return echo_.message(); }
  std::string title() const;
  Session& session() { return session_; }
  ui::Painter& painter() { return painter_; }

 private:
  Screen& screen() const { return *screens_[static_cast<int>(game_)]; }
  void follow_address(const Address& address);
  void show_game(GameId game);
  void switch_game(GameId game);
  void keep_address_a_practice_run();
  void announce_position();
  void prepare_for_input();
  void press(const std::string& id, const ui::Action& action, bool by_pointer);
  bool scroll_by_key(const Key& key);
  bool build_pass(const std::function<void()>& overlay);
  void settle_focus();
  void settle_status();

  ui::Painter painter_;
  Session session_;
  ui::Scene scene_;
  std::array<std::unique_ptr<Screen>, game_names.size()> screens_;
  GameId game_;
  Address opened_with_;
  Layout layout_;
  Message status_;
  Echo echo_;
  Language spoken_language_;
  bool is_stale_ = true;
  std::uint64_t frames_built_ = 0;
};

}  // namespace tippstube
