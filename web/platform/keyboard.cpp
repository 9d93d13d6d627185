#include "web/platform/keyboard.h"

#include <algorithm>

namespace tippstube {
namespace {

const ui::Twin* focused_twin(App& app, ui::Role role) {
  if (app.needs_frame()) app.build_frame();
  const ui::Node* node = app.scene().find(app.session().input.focus());
  return node != nullptr && node->twin.role == role ? &node->twin : nullptr;
}

void select_all(App& app) {
  if (const ui::Twin* box = focused_twin(app, ui::Role::textbox)) {
    app.edited(std::string(box->id), std::string(box->value),
               {0, static_cast<int>(decode_utf8(box->value).size())});
  }
}

void move_focus(App& app, int step) {
  std::vector<std::string> order;
  for (const ui::Node& node : app.scene().nodes()) {
    if (node.twin.is_focusable()) order.push_back(node.twin.id);
  }
  const auto count = std::ssize(order);
  const auto at = std::ranges::find(order, app.session().input.focus()) - order.begin();
  const auto from = at == count && step > 0 ? -1 : at;
  app.focused(order[(from + step + count) % count], true);
  select_all(app);
}

// Replaces the selection; an empty one is first widened by `reach` characters.
void splice(App& app, const ui::Twin& box, const std::u32string& inserted, int reach) {
  std::u32string text = decode_utf8(box.value);
  auto [from, to] = app.session().input.selection;
  if (from == to) (reach < 0 ? from : to) += reach;
  to = std::clamp(to, 0, static_cast<int>(text.size()));
  from = std::clamp(from, 0, to);
  text.replace(from, to - from, inserted);
  const int caret = from + static_cast<int>(inserted.size());
  app.edited(std::string(box.id), encode_utf8(text), {caret, caret});
}

void edit(App& app, const ui::Twin& box, const Key& key) {
  if (key.character() != 0) return splice(app, box, decode_utf8(key.name), 0);
  if (key == "Backspace" || key == "Delete") return splice(app, box, {}, key == "Delete" ? 1 : -1);
  const int length = static_cast<int>(decode_utf8(box.value).size());
  int caret = app.session().input.selection.to + (key == "ArrowRight" ? 1 : 0) - (key == "ArrowLeft" ? 1 : 0);
  if (key == "Home" || key == "End") caret = key == "End" ? length : 0;
  caret = std::clamp(caret, 0, length);
  app.edited(std::string(box.id), std::string(box.value), {caret, caret});
}

}  // namespace

void grant_focus(App& app) {
  if (app.needs_frame()) app.build_frame();
  if (app.session().input.take_focus_request()) select_all(app);
}

void press_key(App& app, const Key& key, bool with_shift) {
  const ui::Twin* box = focused_twin(app, ui::Role::textbox);
  const ui::Twin* button = focused_twin(app, ui::Role::button);
  if (key == "Tab") {
    app.key(key);
    move_focus(app, with_shift ? -1 : 1);
  } else if (button != nullptr && (key == "Enter" || key == " ")) {
    app.activate(std::string(button->id));
  } else if (box != nullptr && key != "Enter" && key != "Escape") {
    edit(app, *focused_twin(app, ui::Role::textbox), key);
  } else {
    app.key(key);
  }
  grant_focus(app);
}

void paste_text(App& app, const std::string& text) {
  if (const ui::Twin* box = focused_twin(app, ui::Role::textbox))
    return splice(app, *box, decode_utf8(text), 0);
  app.paste(text);
  grant_focus(app);
}

void turn_wheel(App& app, ui::Point position, float pixels) {
  if (app.needs_frame()) app.build_frame();
  const float zoom = app.layout().zoom;
  const ui::Node* scroller = app.scene().scroller_at({position.x / zoom, position.y / zoom});
  if (scroller != nullptr) app.scrolled(scroller->twin.id, scroller->twin.scroll_offset * zoom + pixels);
}

}  // namespace tippstube
