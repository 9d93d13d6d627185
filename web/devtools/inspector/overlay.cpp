#include "web/devtools/inspector/overlay.h"

#include <SDL.h>

namespace tippstube {
namespace {

constexpr SDL_Color box_colour{255, 80, 220, 170};
constexpr SDL_Color control_colour{60, 255, 90, 255};
constexpr SDL_Color twin_colour{0, 190, 255, 220};
constexpr SDL_Color pointed_colour{0, 190, 255, 110};

}  // namespace

void draw_overlay(SDL_Renderer* renderer, Shell& shell, const View& view) {
  const float scale = shell.painter().scale();
  const auto mark = [&](ui::Rect rect, SDL_Color colour, auto draw) {
    const SDL_FRect pixels{rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    if (!rect.is_empty()) draw(renderer, &pixels);
  };
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  if (view.shows_boxes) {
    for (const ui::Rect& box : shell.scene().boxes) mark(box, box_colour, SDL_RenderDrawRectF);
  }
  for (const ui::Node& node : shell.scene().nodes()) {
    const SDL_Color colour = node.twin.is_focusable() ? control_colour : twin_colour;
    if (view.shows_twins) mark(node.twin.rect.intersection(node.clip), colour, SDL_RenderDrawRectF);
    if (node.twin.id == view.pointed_twin) mark(node.twin.rect, pointed_colour, SDL_RenderFillRectF);
  }
}

}  // namespace tippstube
