// What surrounds a game: title, tabs, the banner for messages, the side column, and dialogs.
#pragma once

#include <functional>

#include "web/app/layout.h"
#include "web/app/screen.h"

namespace tippstube {

struct Chrome {
  Session& session;
  Screen& screen;
  GameId game;
  const Layout& layout;
  std::function<void(GameId)> show_game;
  ui::Action open_menu;
};

void draw_game(ui::Ui& ui, const Chrome& chrome);
void draw_dialogs(ui::Ui& ui, Session& session, const Layout& layout);

// The alert or notice takes room of its own, so that it never covers anything. The height includes this gap.
inline constexpr float banner_gap = 6;
float banner_height(const ui::Ui& ui, const Session& session, ui::Rect area);
void draw_banner(ui::Ui& ui, const Session& session, ui::Rect banner);

}  // namespace tippstube
