#include "web/app/chrome.h"
#include "web/text/common.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr float padding = 16;
constexpr float header_height = touch_target + 16;
constexpr float footer_height = touch_target + 20;
constexpr float body_padding = 6;

// On a phone it is a sheet at the bottom, in reach of the thumb; elsewhere it is centred.
Rect sheet_rect(const Layout& layout, const Panel& panel, float wanted_height) {
  const Rect room = layout.safe.inset(layout.form == Layout::Form::wide ? 20 : 4);
  const float widest =
      panel.size == Panel::Size::large ? 1000 : (panel.size == Panel::Size::tall ? 600 : 480);
  const float height = std::min(room.height, panel.size == Panel::Size::fitted ? wanted_height : 900);
  Rect sheet = room.centred(std::min(room.width, widest), height);
  if (layout.form == Layout::Form::portrait) sheet.y = room.bottom() - height;
  return sheet;
}

void draw_dialog(Ui& ui, Session& session, const Layout& layout, OpenPanel& open, bool is_on_top) {
  const Panel& panel = open.panel;
  ui.scene.clear();  // what lies beneath stays in view, but out of reach
  ui.paint.fill(layout.window, Colour{0x05070B, 0.62F});
  ui.add({"backdrop", Role::tap_area, "", layout.window}).press = [&session] { session.close_panel(); };

  const std::vector<Button> footer = panel.footer ? panel.footer() : std::vector<Button>{};
  const int count = static_cast<int>(footer.size());
  // A phone on its side has no height to spare, so the buttons go beside the title.
  const bool footer_is_above = layout.form == Layout::Form::landscape && panel.size == Panel::Size::large;
  const float bottom = footer.empty() || footer_is_above ? 10 : footer_height;
  const float banner =
      is_on_top ? banner_height(ui, session, sheet_rect(layout, panel, 300).inset(padding, 40)) : 0;
  Rect sheet = sheet_rect(layout, panel, header_height + banner + open.body_height + bottom);
  ui.paint.fill(sheet, ui.colours.card, card_radius);
  const std::string title = ui.say(panel.title);
  ui.open({open.id, Role::dialog, title, sheet});

  Rect bar = sheet.cut_top(header_height).inset(padding, 8);
  sheet = sheet.inset(padding, 0);
  const Rect close = bar.cut_right(touch_target, gap);
  const Rect below = sheet.cut_bottom(bottom).inset(0, 10);
  const Rect buttons = footer_is_above ? bar.cut_right(count * 108.0F, gap) : below;
  label(ui, bar, title, ui.strong(20), Role::title);
  button(ui, close,
         {"panel-close", ui.say(text::close), [&session] { session.close_panel(); }, Look::icon_only,
          Icon::cross});
  if (banner > 0) draw_banner(ui, session, sheet.cut_top(banner - banner_gap, banner_gap));
  const Twin body =
      scroller(ui, sheet.inset(-padding, 0),
               {open.id + "-body", ui.say(text::content_of, {title}), {padding, body_padding}}, panel.body);
  for (int i = 0; i < count; ++i) button(ui, buttons.column(i, count, gap), footer[i]);
  ui.close();

  // It only ever grows, so that buttons don't move about under the finger.
  if (panel.size == Panel::Size::fitted && body.content_height > open.body_height + 0.5F) {
    open.body_height = body.content_height;
    ui.needs_another_pass = true;
  }
}

}  // namespace

void draw_dialogs(Ui& ui, Session& session, const Layout& layout) {
  for (const auto& open : session.panels()) {
    const bool is_on_top = open == session.top_panel();
    // A large panel is a page of its own, which must not seem to close when it asks something.
    if (is_on_top || open->panel.size == Panel::Size::large)
      draw_dialog(ui, session, layout, *open, is_on_top);
  }
}

}  // namespace tippstube
