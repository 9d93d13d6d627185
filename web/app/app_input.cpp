// The part of App that turns events into actions.
#include "web/app/app.h"
#include "web/text/common.h"

namespace tippstube {
namespace {

using Kind = ui::PointerEvent::Kind;

constexpr float line_scroll = 48;

std::optional<float> scroll_step(const Key& key, const ui::Twin& scroller) {
  if (key == "ArrowDown") return line_scroll;
  if (key == "ArrowUp") return -line_scroll;
  if (key == "PageDown") return scroller.rect.height - line_scroll;
  if (key == "PageUp") return line_scroll - scroller.rect.height;
  if (key == "End") return scroller.content_height;
  if (key == "Home") return -scroller.content_height;
  return std::nullopt;
}

}  // namespace

// Input acts on the newest save, on a finished animation, and on a scene that shows both.
void App::prepare_for_input() {
  storage_changed();
  const bool was_stale = needs_frame();
  session_.skip_animation();
  if (was_stale) build_frame();
  is_stale_ = true;
}

void App::pointer(ui::PointerEvent event) {
  event.position = {event.position.x / layout_.zoom, event.position.y / layout_.zoom};
  if (event.kind == Kind::down) prepare_for_input();
  if (event.kind == Kind::up) {
    storage_changed();
    if (is_stale_) build_frame();
  }
  const auto response = session_.input.pointer(scene_, event);
  is_stale_ = is_stale_ || response.changed;
  if (!response.action) return;
  session_.note_tap(event.position);
  const ui::Node* control = scene_.control_at(event.position);
  press(control != nullptr && control->twin.is_focusable() ? control->twin.id : "", response.action, true);
}

void App::activate(const std::string& id) {
  prepare_for_input();
  session_.note_tap({});
  const ui::Node* control = scene_.find(id);
  if (control != nullptr && control->press) press(id, ui::Action(control->press), false);
}

// A pointer leaves no focus on the game's controls, so that Enter still draws, checks or spins.
// A dialog that it opens remembers the control all the same, for a return by keyboard.
void App::press(const std::string& id, const ui::Action& action, bool by_pointer) {
  const auto panel_before = session_.top_panel();  // also keeps the panel alive while its action closes it
  const std::string focus_before = session_.input.focus();
  echo_.listen(scene_, session_, id);
  action();
  const auto panel = session_.top_panel();
  if (panel && panel != panel_before && panel->opener == focus_before && scene_.find(id) != nullptr)
    panel->opener = id;
  const bool took_focus = session_.input.focus() == id && id != focus_before && !panel_before;
  if (by_pointer && !panel && !took_focus) session_.input.request_focus("");
  is_stale_ = true;
}

bool App::key(const Key& key) {
  prepare_for_input();
  session_.note_tap({});
  session_.input.focus_visible = true;
  if (key.character() == 0)
    echo_.listen(scene_, session_, "");  // a screen reader says typed characters itself
  const ui::Node* focused = scene_.find(session_.input.focus());
  const auto open = session_.top_panel();
  const bool scrolls = open || key.name.starts_with("Page") ||
                       (focused != nullptr && focused->twin.role == ui::Role::scroller);
  if (open && open->panel.key && open->panel.key(key)) return true;
  if (scrolls && scroll_by_key(key)) return true;
  if (open) {
    if (key == "Escape") session_.close_panel();
    return key == "Escape";
  }
  if (key == "?") {
    session_.open(screen().help());
    return true;
  }
  return screen().key(key);
}

bool App::scroll_by_key(const Key& key) {
  const ui::Node* target = scene_.find(session_.input.focus());
  if (target != nullptr && target->twin.role != ui::Role::scroller) target = scene_.scroller_around(*target);
  if (target == nullptr) target = scene_.first(ui::Role::scroller);
  if (target == nullptr || !target->twin.overflows()) return false;
  const auto step = scroll_step(key, target->twin);
  if (step) session_.input.scroll_to(target->twin.id, target->twin.scroll_offset + *step);
  return step.has_value();
}

void App::paste(const std::string& text) {
  prepare_for_input();
  const auto open = session_.top_panel();
  if (!open) {
    screen().paste(text);
    if (!session_.top_panel()) session_.steer_focus_to_primary();
  } else if (open->panel.paste) {
    const auto tidy = tidy_input(text);
    tidy ? open->panel.paste(*tidy) : session_.refuse(session_.say(text::input_too_long, {max_input_length}));
  }
}

std::string App::text_to_copy() const {
  return joined({screen().text_to_copy(), screen().standing_status()}, " ");
}

void App::focused(const std::string& id, bool visibly) {
  session_.input.focus_changed(id, visibly);
  is_stale_ = true;
}

void App::edited(const std::string& id, const std::string& text, ui::Selection selection) {
  session_.input.selection = selection;
  is_stale_ = true;
  const ui::Node* box = scene_.find(id);
  if (box == nullptr || box->twin.value == text) return;
  prepare_for_input();
  box = scene_.find(id);
  if (box != nullptr && box->edit) box->edit(text);
}

void App::scrolled(const std::string& id, float offset) {
  session_.input.scroll_to(id, offset / layout_.zoom);
  is_stale_ = true;
}

}  // namespace tippstube
