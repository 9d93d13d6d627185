#include "web/app/chrome.h"

#include "web/text/common.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr float banner_text = 14;
constexpr Point banner_padding{12, 8};

const std::string& banner_message(const Session& session) {
  return session.alert().text.empty() ? session.notice() : session.alert().text;
}

void draw_title(Ui& ui, Rect box, const Chrome& chrome, const std::string& title, float size) {
  const Session& session = chrome.session;
  const std::string state = session.is_practice() ? ui.say(text::practice_run) : "";
  const std::string warning = session.fails_to_save() ? ui.say(text::not_saving_badge) : state;
  const std::string subtitle = chrome.screen.subtitle();
  TextStyle style{12, warning.empty() ? ui.colours.dim : ui.colours.accent_ink, !warning.empty()};
  std::string below = joined({warning, subtitle}, " · ");
  if (ui.paint.text_width(below, {smallest_text, {}, style.strong}) > box.width) below = warning;
  const Rect strip = below.empty() ? Rect{} : box.cut_bottom(17);
  label(ui, box, title, ui.strong(size), Role::title);
  label(ui, strip, below, style);
}

// Takes its room off the right of the bar.
void draw_header_buttons(Ui& ui, Rect bar, const Chrome& chrome, float game_button_width) {
  const float side = bar.height;
  button(ui, bar.cut_left(game_button_width, 6), chrome.screen.header_button());
  const Action help = [session = &chrome.session, screen = &chrome.screen] { session->open(screen->help()); };
  button(ui, bar.cut_left(side, 6), {"help", ui.say(text::how_to_play), help, Look::icon_only, Icon::help});
  button(ui, bar.cut_left(side), {"menu", ui.say(text::menu), chrome.open_menu, Look::icon_only, Icon::more});
}

void draw_tabs(Ui& ui, Rect bar, const Chrome& chrome) {
  ui.open({"games", Role::navigation, ui.say(text::games), bar});
  for (int i = 0; i < std::ssize(game_names); ++i) {
    const auto game = static_cast<GameId>(i);
    button(ui, bar.column(i, std::ssize(game_names), 2),
           {.id = std::string(game_names[i]),
            .text = ui.say(text::game_titles[i]),
            .action = [show = chrome.show_game, game] { show(game); },
            .look = Look::tab,
            .pressed = game == chrome.game,
            .text_size = bar.width < 320 ? 13.0F : 14.0F});
  }
  ui.close();
}

void draw_stage(Ui& ui, const Chrome& chrome, Stage stage) {
  // Under the card, so that what is on it keeps its place.
  stage.banner = chrome.session.top_panel() ? 0 : banner_height(ui, chrome.session, stage.card);
  if (stage.banner > 0)
    draw_banner(ui, chrome.session, stage.card.cut_bottom(stage.banner - banner_gap, banner_gap));
  ui.paint.fill(stage.card, ui.colours.card, card_radius);
  chrome.screen.draw(ui, stage);
}

void draw_stacked(Ui& ui, const Chrome& chrome, Rect room, bool has_side) {
  const Rect controls = room.cut_bottom(chrome.screen.controls_height(room), gap);
  draw_stage(ui, chrome, {room, controls, has_side});
}

void draw_portrait(Ui& ui, const Chrome& chrome) {
  const Rect safe = chrome.layout.safe;
  Rect room = safe.centred(std::min(safe.width - (safe.width < 360 ? 16 : 24), 520.0F), safe.height - 12);
  Rect bar = room.cut_top(touch_target, 6);
  const Rect tabs = room.cut_bottom(touch_target, 6);
  const float game_button = room.width < 340 ? 72 : 84;
  const Rect buttons = bar.cut_right(game_button + 2 * (touch_target + 6), 4);
  draw_title(ui, bar.inset(2, 0), chrome, ui.say(text::game_titles[static_cast<int>(chrome.game)]), 20);
  draw_header_buttons(ui, buttons, chrome, game_button);
  draw_stacked(ui, chrome, room, false);
  draw_tabs(ui, tabs, chrome);
}

void draw_top_bar(Ui& ui, Rect bar, const Chrome& chrome) {
  const bool is_tight = bar.width < 700;
  const float game_button = is_tight ? 70 : 92;
  const float ends = game_button + 2 * (bar.height + 6);
  const Rect buttons = bar.cut_right(ends, gap);
  draw_title(ui, bar.cut_left(is_tight ? 96 : ends, gap).inset(2, 0), chrome, "Tippstube",
             is_tight ? 17 : 22);
  draw_tabs(ui, bar.centred(std::min(bar.width, 400.0F), bar.height), chrome);
  draw_header_buttons(ui, buttons, chrome, game_button);
}

void draw_landscape(Ui& ui, const Chrome& chrome) {
  Rect room = chrome.layout.safe.inset(gap, 6);
  draw_top_bar(ui, room.cut_top(room.height < 340 ? 36 : touch_target, 6), chrome);
  const Rect controls = room.cut_right(std::clamp(room.width * 0.48F, 290.0F, 400.0F), gap);
  draw_stage(ui, chrome, {room, controls});
}

void draw_wide(Ui& ui, const Chrome& chrome) {
  const Rect safe = chrome.layout.safe;
  Rect room = safe.centred(std::min(safe.width - 40, 1100.0F), std::min(safe.height - 28, 880.0F));
  draw_top_bar(ui, room.cut_top(touch_target, 12), chrome);
  draw_stacked(ui, chrome, room.cut_left(std::clamp(room.width * 0.42F, 400.0F, 460.0F), 16), true);
  ui.paint.fill(room, ui.colours.card, card_radius);
  const std::string id = "side-" + std::string(game_names[static_cast<int>(chrome.game)]);
  scroller(ui, room.inset(0, gap), {id, ui.say(text::details), {20, 10}},
           [&](Flow& flow) { chrome.screen.draw_side(flow); });
}

}  // namespace

void draw_game(Ui& ui, const Chrome& chrome) {
  switch (chrome.layout.form) {
    case Layout::Form::portrait:
      return draw_portrait(ui, chrome);
    case Layout::Form::landscape:
      return draw_landscape(ui, chrome);
    case Layout::Form::wide:
      return draw_wide(ui, chrome);
  }
}

float banner_height(const Ui& ui, const Session& session, Rect area) {
  const std::string& message = banner_message(session);
  if (message.empty()) return 0;
  const float text =
      paragraph_height(ui, area.width - 2 * banner_padding.x, message, ui.strong(banner_text)) * 0.9F;
  return std::min(text + 2 * banner_padding.y, std::max(area.height * 0.55F, 84.0F)) + banner_gap;
}

void draw_banner(Ui& ui, const Session& session, Rect banner) {
  const bool is_alert = !session.alert().text.empty();
  const Colour tone = is_alert ? ui.colours.bad : ui.colours.good;
  ui.paint.fill(banner, ui.colours.card.towards(tone, 0.12F), key_radius);
  ui.paint.outline(banner, tone, key_radius, 1.5F);
  label(ui, banner.inset(banner_padding.x, 4), banner_message(session), ui.strong(banner_text, Align::centre),
        is_alert ? Role::alert : Role::text);
}

}  // namespace tippstube
