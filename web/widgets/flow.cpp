#include "web/widgets/flow.h"

#include <cmath>

#include "web/text/common.h"
#include "web/widgets/label.h"

namespace tippstube::ui {
namespace {

void draw_switch(Ui& ui, Rect track, bool is_on) {
  const float radius = track.height / 2;
  ui.paint.fill(track, is_on ? ui.colours.good : ui.colours.key, radius);
  if (!is_on) ui.paint.outline(track, ui.colours.dim, radius, 1.5F);
  const Point knob{is_on ? track.right() - radius : track.x + radius, track.centre().y};
  ui.paint.disc(knob, radius - (is_on ? 3 : 6), is_on ? ui.colours.card : ui.colours.dim);
  if (is_on) draw_icon(ui.paint, Icon::check, Rect::around(knob, 15, 15), ui.colours.good);
}

void draw_scroll_bar(Ui& ui, const Twin& twin) {
  const Rect track = Rect{twin.rect.right() - 6, twin.rect.y, 3.5F, twin.rect.height}.inset(0, 8);
  const float length =
      std::min(track.height, std::max(24.0F, track.height * twin.rect.height / twin.content_height));
  const float along = twin.scroll_offset / (twin.content_height - twin.rect.height);
  ui.paint.fill({track.x, track.y + along * (track.height - length), track.width, length},
                ui.colours.dim.faded(0.6F), 2);
}

}  // namespace

Rect Flow::take(float height, float gap_below) {
  const Rect strip{area_.x, y_, area_.width, height};
  y_ += height + gap_below;
  pending_gap_ = gap_below + (height > 0 ? 0 : pending_gap_);
  return strip;
}

void Flow::heading(const std::string& text) {
  if (y_ > area_.y) skip(12);
  const TextStyle style = ui.strong(17);
  const Rect box = take(paragraph_height(ui, width(), text, style), 6);
  draw_wrapped(ui.paint, box, text, style);
  ui.add({.role = Role::heading, .name = text, .rect = box});
}

void Flow::paragraph(const std::string& text, const TextStyle& style, float gap_below) {
  if (text.empty()) return;
  const Rect box = take(paragraph_height(ui, width(), text, style), gap_below);
  draw_wrapped(ui.paint, box, text, style);
  ui.add({.name = text, .rect = box});
}

// As many as fit, spread evenly over the rows that they need.
int Flow::columns_for(int count, float widest) const {
  const int most = std::clamp(static_cast<int>((width() + gap) / (widest + gap)), 1, std::max(count, 1));
  const int rows = std::max(1, (count + most - 1) / most);
  return (count + rows - 1) / rows;
}

void Flow::buttons(const std::vector<Button>& specs) {
  const int count = static_cast<int>(specs.size());
  float widest = touch_target;
  for (const Button& spec : specs)
    widest = std::max(widest, ui.paint.text_width(spec.text, ui.strong(14)) + 18);
  const int columns = columns_for(count, widest);
  for (int first = 0; first < count; first += columns) {
    const Rect row = take(touch_target);
    const int in_row = std::min(columns, count - first);
    for (int i = 0; i < in_row; ++i) button(ui, row.column(i, in_row, gap), specs[first + i]);
  }
}

void Flow::choice(const Choice& spec) {
  if (spec.shows_label) paragraph(spec.label, ui.small(), 4);
  std::vector<Button> options;
  options.reserve(spec.options.size());
  for (int i = 0; i < std::ssize(spec.options); ++i) {
    options.push_back({.id = spec.id + "-" + std::to_string(i),
                       .text = spec.options[i],
                       .action = [choose = spec.choose, i] { choose(i); },
                       .pressed = i == spec.chosen});
  }
  group(Role::group, spec.label, [&] { buttons(options); });
  skip(4);
}

void Flow::toggle(const std::string& id, const std::string& text, bool is_on, Action action) {
  constexpr float switch_width = 48;
  const float text_height = paragraph_height(ui, width() - switch_width - gap, text, ui.body());
  const Rect row = take(std::max(touch_target, text_height + gap), 2);
  Rect inside = row;
  draw_switch(ui, inside.cut_right(switch_width, gap).centred(46, 28), is_on);
  draw_wrapped(ui.paint, inside.centred(inside.width, text_height), text, ui.body());
  control(ui, row, id, text, std::move(action), 6).twin.pressed = is_on;
}

void Flow::stepper(const Stepper& spec) {
  Rect row = take(touch_target);
  ui.open({.role = Role::group, .name = spec.label, .rect = row});
  const Rect more = row.cut_right(touch_target);
  const Rect value = row.cut_right(84);
  const Rect less = row.cut_right(touch_target, gap);
  label(ui, row, spec.label, ui.body());
  button(ui, less,
         {spec.id + "-less", ui.say(text::less_of, {spec.label}), [step = spec.step] { step(-1); },
          Look::icon_only, Icon::minus});
  label(ui, value.inset(4, 0), spec.value, ui.strong(16, Align::centre));
  button(ui, more,
         {spec.id + "-more", ui.say(text::more_of, {spec.label}), [step = spec.step] { step(1); },
          Look::icon_only, Icon::plus});
  ui.close();
}

void Flow::facts(const std::vector<Fact>& all) {
  const int count = static_cast<int>(all.size());
  float widest = 72;
  for (const Fact& fact : all) {
    widest = std::max({widest, ui.paint.text_width(fact.value, ui.strong(16)) + 16,
                       ui.paint.text_width(fact.label, {12}) + 12});
  }
  const int columns = columns_for(count, widest);
  for (int first = 0; first < count; first += columns) {
    const Rect row = take(60);
    const int in_row = std::min(columns, count - first);
    for (int i = 0; i < in_row; ++i) {
      const Fact& fact = all[first + i];
      const Rect tile = row.column(i, in_row, gap);
      ui.paint.outline(tile, ui.colours.key, key_radius, 1.5F);
      Rect inside = tile.inset(6, 7);
      const bool label_fits =
          fit_text(ui.paint, inside.cut_bottom(18), fact.label, {12, ui.colours.dim, false, Align::centre});
      const bool value_fits = fit_text(ui.paint, inside, fact.value, ui.strong(20, Align::centre));
      ui.add({.name = fact.label + ": " + fact.value, .rect = tile, .cut_off = !label_fits || !value_fits});
    }
  }
}

void Flow::progress(const std::string& id, const std::string& text, double share, Action cancel) {
  Rect row = take(touch_target);
  const Rect cancel_rect = row.cut_right(104, 12);
  const Rect whole = row;
  const Rect bar = row.cut_bottom(14).centred(row.width, 6);
  const auto done = static_cast<float>(std::clamp(share, 0.0, 1.0));
  ui.paint.fill(bar, ui.colours.key, 3);
  ui.paint.fill({bar.x, bar.y, std::max(6.0F, bar.width * done), bar.height}, ui.colours.accent_ink, 3);
  const bool fits = fit_text(ui.paint, row, text, ui.small());
  ui.add({.id = id,
          .role = Role::progress,
          .name = text,
          .rect = whole,
          .value = std::to_string(static_cast<int>(done * 100)),
          .cut_off = !fits});
  button(ui, cancel_rect, {id + "-cancel", ui.say(text::cancel), std::move(cancel)});
}

void Flow::group(Role role, const std::string& name, const std::function<void()>& body) {
  const float top = y_;
  ui.open({.role = role, .name = name});
  body();
  ui.close().twin.rect = {area_.x, top, area_.width, std::max(0.0F, y_ - pending_gap_ - top)};
}

Twin scroller(Ui& ui, Rect rect, const Scroller& spec, const Content& content) {
  const float offset = ui.input.scroll_offset(spec.id);
  ui.open({.id = spec.id, .role = Role::scroller, .name = spec.name, .rect = rect, .scroll_offset = offset})
      .radius = key_radius;
  ui.paint.push_clip(rect);
  Flow flow(ui,
            {rect.x + spec.padding.x, rect.y + spec.padding.y - offset, rect.width - 2 * spec.padding.x, 0});
  content(flow);
  ui.paint.pop_clip();

  Twin& twin = ui.close().twin;
  twin.content_height = flow.used_height() + 2 * spec.padding.y;
  const float furthest = twin.overflows() ? twin.content_height - rect.height : 0;
  if (offset > furthest + 1) {
    ui.input.scroll_to(spec.id, furthest);
    ui.needs_another_pass = true;
  }
  if (twin.overflows()) draw_scroll_bar(ui, twin);
  return twin;
}

}  // namespace tippstube::ui
