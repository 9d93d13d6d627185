#include "web/widgets/button.h"

#include "web/widgets/label.h"

namespace tippstube::ui {
namespace {

// Chosen things are inverted, which reads without colour.
bool is_inverted(const Button& spec) { return spec.pressed.value_or(false) && spec.look != Look::tab; }

Colour ink_of(const Ui& ui, const Button& spec) {
  if (is_inverted(spec)) return ui.colours.ground;
  if (spec.look == Look::accent) return ink_on_colour;
  if (spec.look == Look::danger) return ui.colours.bad;
  if (spec.look == Look::tab && !spec.pressed.value_or(false) && !has_attention(ui, spec.id))
    return ui.colours.dim;
  return ui.colours.ink;
}

void draw_face(Ui& ui, Rect rect, const Button& spec) {
  const bool is_bare = spec.look == Look::quiet || (spec.look == Look::tab && !spec.pressed.value_or(false));
  if (is_inverted(spec)) {
    ui.paint.fill(rect, ui.colours.ink, key_radius);
  } else if (spec.look == Look::danger) {
    ui.paint.outline(rect, ui.colours.bad, key_radius, has_attention(ui, spec.id) ? 3 : 1.5F);
  } else if (!is_bare) {
    ui.paint.fill(rect,
                  face_colour(ui, spec.id, spec.look == Look::accent ? ui.colours.accent : ui.colours.key),
                  key_radius);
  } else if (has_attention(ui, spec.id)) {
    ui.paint.fill(rect, ui.colours.key.faded(0.6F), key_radius);
  }
}

bool draw_content(Ui& ui, Rect rect, const Button& spec) {
  const TextStyle style{spec.text_size, ink_of(ui, spec), true, Align::centre};
  if (spec.look == Look::icon_only) {
    draw_icon(ui.paint, spec.icon, rect.centred(22, 22), style.colour);
    return true;
  }
  if (spec.look == Look::captioned) {
    Rect stack = rect.centred(rect.width - 2, std::min(rect.height - 4, 36.0F));
    const Rect caption = stack.cut_bottom(14);
    draw_icon(ui.paint, spec.icon, stack.inset(1), style.colour);
    return fit_text(ui.paint, caption, spec.text, {11, style.colour, true, Align::centre});
  }
  Rect inside = rect.inset(6, 2);
  if (spec.icon != Icon::none) {
    constexpr float icon_size = 16;
    inside = inside.centred(std::min(inside.width, ui.paint.text_width(spec.text, style) + icon_size + 5),
                            inside.height);
    draw_icon(ui.paint, spec.icon, inside.cut_right(icon_size, 4), style.colour);
  }
  return fit_text(ui.paint, inside, spec.text, style);
}

}  // namespace

Node& control(Ui& ui, Rect rect, const std::string& id, const std::string& name, Action action,
              float radius) {
  Node& node = ui.add({id, Role::button, name, rect});
  node.press = std::move(action);
  node.radius = radius;
  return node;
}

void button(Ui& ui, Rect rect, const Button& spec) {
  draw_face(ui, rect, spec);
  const bool fits = draw_content(ui, rect, spec);
  Twin& twin = control(ui, rect, spec.id, spec.name.empty() ? spec.text : spec.name, spec.action).twin;
  twin.cut_off = !fits;
  if (spec.look == Look::tab) {
    twin.current = spec.pressed.value_or(false);
  } else {
    twin.pressed = spec.pressed;
  }
}

Colour face_colour(const Ui& ui, std::string_view id, Colour face) {
  if (ui.input.is_pressed(id)) return face.towards(ui.colours.ink, 0.1F);
  return ui.input.is_hovered(id) ? face.towards(ui.colours.ink, 0.05F) : face;
}

bool has_attention(const Ui& ui, std::string_view id) {
  return ui.input.is_hovered(id) || ui.input.is_pressed(id) || ui.input.shows_focus(id);
}

void primary_button(Ui& ui, Rect rect, const std::string& text, Action action) {
  button(
      ui, rect,
      {.id = primary_id, .text = text, .action = std::move(action), .look = Look::accent, .text_size = 17});
}

// Two-toned, so that it shows on every face.
void draw_focus_ring(Ui& ui) {
  const Node* node = ui.scene.find(ui.input.focus());
  if (node == nullptr || !ui.input.focus_visible || !node->twin.is_focusable()) return;
  ui.paint.push_clip(node->clip.inset(-3));
  ui.paint.outline(node->twin.rect.inset(-3), ui.colours.ink, node->radius + 3, 2.5F);
  ui.paint.outline(node->twin.rect.inset(-0.5F), ui.colours.ground, node->radius, 2);
  ui.paint.pop_clip();
}

}  // namespace tippstube::ui
