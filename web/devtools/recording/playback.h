// The interface in its sandbox. Live or replayed, a step takes the same way through it.
#pragma once

#include "web/devtools/recording/sandbox.h"
#include "web/devtools/recording/timings.h"
#include "web/shell/shell.h"
#include "web/widgets/canvas.h"

namespace tippstube {

class Playback {
 public:
  explicit Playback(StorageCopy storage = {nullptr, {}}) : sandbox(std::move(storage)) {}

  // The first must be the start; until then there is no shell.
  void take(const Step& step);
  // Takes those that it hasn't taken yet.
  void catch_up(std::span<const Step> steps);
  std::size_t steps_taken() const { return steps_taken_; }

  Shell& shell() { return *shell_; }
  Outcome outcome();
  // Every run that is drawn must end before the surface.
  void draw_on(const Surface& surface);
  // Whether the picture has changed since then.
  bool needs_drawing() const { return frame_drawn_ != shell_->frames_built(); }

  // Of the steps that built a frame.
  const Timings& frame_times() const { return frame_times_; }
  // The draw that the latest script could not take.
  const std::optional<std::string>& refused_draw() const { return refused_draw_; }

  Sandbox sandbox;
  // The player has chosen a file to import. Its bytes come as an event.
  std::function<void(const std::string& path)> on_file_chosen;

 private:
  void open_shell(const Environment& environment, const std::string& address);
  void refresh() { shell_->set_environment(Environment(shell_->preferences().environment)); }

  void handle(const event::Start& start) { open_shell(start.window.is, start.address); }
  void handle(const event::Surroundings& window) { shell_->set_environment(window.is); }
  void handle(const event::Frame& /*frame*/) {}
  void handle(const event::Return& /*back*/) { refresh(); }
  void handle(const event::Press& press);
  void handle(const event::Paste& paste);
  void handle(const event::Pointer& pointer);
  void handle(const event::Wheel& wheel);
  void handle(const event::File& file) { shell_->file_received(file.bytes); }
  void handle(const event::Exports& exports);
  void handle(const event::Delivered& news) { shell_->delivered(news.delivery, news.detail); }
  void handle(const event::Progress& progress);
  void handle(const event::Reply& reply);
  void handle(const event::Draws& draws);
  void handle(const event::TryLanguage& trial);
  void handle(const event::TryTheme& trial);

  std::optional<Shell> shell_;
  ImGuiContext* context_ = nullptr;  // the shell's
  std::optional<Backend> backend_;
  std::uint64_t frame_drawn_ = 0;
  std::size_t steps_taken_ = 0;
  Timings frame_times_;
  std::optional<std::string> refused_draw_;
};

}  // namespace tippstube
