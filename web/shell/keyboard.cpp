#include "web/shell/keyboard.h"

#include <algorithm>

namespace tippstube {
namespace {

const ui::Twin* focused_twin(Shell& shell, ui::Role role) {
  if (shell.needs_frame()) shell.build_frame();
  const ui::Node* node = shell.scene().find(shell.services().input.focus());
  return node != nullptr && node->twin.role == role ? &node->twin : nullptr;
}

void select_all(Shell& shell) {
  if (const ui::Twin* box = focused_twin(shell, ui::Role::textbox)) {
    shell.edited(std::string(box->id), std::string(box->value),
                 {0, static_cast<int>(decode_utf8(box->value).size())});
  }
}

void move_focus(Shell& shell, int step) {
  std::vector<std::string> order;
  for (const ui::Node& node : shell.scene().nodes()) {
    if (node.twin.is_focusable()) order.push_back(node.twin.id);
  }
  const auto count = std::ssize(order);
  const auto at = std::ranges::find(order, shell.services().input.focus()) - order.begin();
  const auto from = at == count && step > 0 ? -1 : at;
  shell.focused(order[(from + step + count) % count], true);
  select_all(shell);
}

// Replaces the selection; an empty one is first widened by `reach` characters.
void splice(Shell& shell, const ui::Twin& box, const std::u32string& inserted, int reach) {
  std::u32string text = decode_utf8(box.value);
  auto [from, to] = shell.services().input.selection;
  if (from == to) (reach < 0 ? from : to) += reach;
  to = std::clamp(to, 0, static_cast<int>(text.size()));
  from = std::clamp(from, 0, to);
  text.replace(from, to - from, inserted);
  const int caret = from + static_cast<int>(inserted.size());
  shell.edited(std::string(box.id), encode_utf8(text), {caret, caret});
}

void edit(Shell& shell, const ui::Twin& box, const Key& key) {
  if (key.character() != 0) return splice(shell, box, decode_utf8(key.name), 0);
  if (key == "Backspace" || key == "Delete") return splice(shell, box, {}, key == "Delete" ? 1 : -1);
  const int length = static_cast<int>(decode_utf8(box.value).size());
  int caret =
      shell.services().input.selection.to + (key == "ArrowRight" ? 1 : 0) - (key == "ArrowLeft" ? 1 : 0);
  if (key == "Home" || key == "End") caret = key == "End" ? length : 0;
  caret = std::clamp(caret, 0, length);
  shell.edited(std::string(box.id), std::string(box.value), {caret, caret});
}

}  // namespace

void grant_focus(Shell& shell) {
  if (shell.needs_frame()) shell.build_frame();
  if (shell.services().input.take_focus_request()) select_all(shell);
}

void press_key(Shell& shell, const Key& key, bool with_shift) {
  const ui::Twin* box = focused_twin(shell, ui::Role::textbox);
  const ui::Twin* button = focused_twin(shell, ui::Role::button);
  if (key == "Tab") {
    shell.key(key);
    move_focus(shell, with_shift ? -1 : 1);
  } else if (button != nullptr && (key == "Enter" || key == " ")) {
    shell.activate(std::string(button->id), true);
  } else if (box != nullptr && key != "Enter" && key != "Escape") {
    edit(shell, *focused_twin(shell, ui::Role::textbox), key);
  } else {
    shell.key(key);
  }
  grant_focus(shell);
}

void paste_text(Shell& shell, const std::string& text) {
  if (const ui::Twin* box = focused_twin(shell, ui::Role::textbox))
    return splice(shell, *box, decode_utf8(text), 0);
  shell.paste(text);
  grant_focus(shell);
}

void turn_wheel(Shell& shell, ui::Point position, float pixels) {
  if (shell.needs_frame()) shell.build_frame();
  const float zoom = shell.viewport().zoom;
  const ui::Node* scroller = shell.scene().scroller_at({position.x / zoom, position.y / zoom});
  if (scroller != nullptr) shell.scrolled(scroller->twin.id, scroller->twin.scroll_offset * zoom + pixels);
}

}  // namespace tippstube
