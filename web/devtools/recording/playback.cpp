#include "web/devtools/recording/playback.h"

#include <imgui.h>

#include <chrono>

#include "web/app/app.h"
#include "web/devtools/recording/exports_panel.h"
#include "web/devtools/recording/fields.h"
#include "web/shell/keyboard.h"

namespace tippstube {

void Playback::take(const Step& step) {
  const auto began = std::chrono::steady_clock::now();
  const std::uint64_t frames_before = shell_ ? shell_->frames_built() : 0;
  ImGui::SetCurrentContext(context_);
  sandbox.begin(step);
  std::visit([this](const auto& event) { handle(event); }, step.event);
  if (const auto address = sandbox.take_restart())
    open_shell(Environment(shell_->preferences().environment), *address);
  grant_focus(*shell_);
  ++steps_taken_;
  if (shell_->frames_built() != frames_before) frame_times_.add_since(began);
}

void Playback::catch_up(std::span<const Step> steps) {
  while (steps_taken_ < steps.size()) take(steps[steps_taken_]);
}

void Playback::open_shell(const Environment& environment, const std::string& address) {
  backend_.reset();
  shell_.emplace(sandbox, app(), environment, address);
  shell_->scene().keeps_boxes = true;
  context_ = ImGui::GetCurrentContext();
  frame_drawn_ = 0;
}

Outcome Playback::outcome() {
  FieldWriter screen;
  screen(shell_->status().text);
  for (const ui::Node& node : shell_->scene().nodes()) {
    const ui::Twin& twin = node.twin;
    screen(twin.id, twin.name, twin.value, twin.rect.x, twin.rect.y, twin.rect.width, twin.rect.height);
  }
  std::string save;
  for (const Section* section : shell_->services().store.sections()) save += section->text();
  return {hash_text(save), hash_text(screen.line)};
}

void Playback::draw_on(const Surface& surface) {
  ImGui::SetCurrentContext(context_);
  if (!backend_) backend_.emplace(surface);
  backend_->draw(shell_->preferences().materials().room.surface.bottom);
  frame_drawn_ = shell_->frames_built();
}

void Playback::handle(const event::Press& press) { press_key(*shell_, {press.key}, press.with_shift); }
void Playback::handle(const event::Paste& paste) { paste_text(*shell_, paste.text); }
void Playback::handle(const event::Wheel& wheel) { turn_wheel(*shell_, wheel.at, wheel.pixels); }

void Playback::handle(const event::Pointer& pointer) {
  shell_->pointer({pointer.kind, pointer.at, 0, pointer.is_touch});
}

void Playback::handle(const event::Exports& exports) {
  shell_->open(exports_panel(exports, [this](const std::string& path) {
    if (on_file_chosen) on_file_chosen(path);
  }));
}

void Playback::handle(const event::Progress& progress) {
  if (sandbox.note(progress)) shell_->job_progressed(progress.ticket, progress.share);
}

void Playback::handle(const event::Reply& reply) {
  if (sandbox.note(reply)) shell_->job_finished(reply.ticket, reply.text);
}

void Playback::handle(const event::Draws& draws) {
  refused_draw_ = shell_->services().router.script_draws(draws.place, draws.draws);
  refresh();
}

void Playback::handle(const event::TryLanguage& trial) {
  shell_->preferences().address_language = trial.language;
  refresh();
}

void Playback::handle(const event::TryTheme& trial) {
  shell_->preferences().trial_theme = trial.theme;
  refresh();
}

}  // namespace tippstube
