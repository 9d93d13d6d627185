#include "web/platform/canvas.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

namespace tippstube {

Canvas::Canvas(SDL_Window* window)
    : window_(window), renderer_(window != nullptr ? SDL_CreateRenderer(window, -1, 0) : nullptr) {
  if (works()) ImGui_ImplSDLRenderer2_Init(renderer_);
}

Canvas::~Canvas() {
  if (works()) {
    ImGui_ImplSDLRenderer2_Shutdown();
    SDL_DestroyRenderer(renderer_);
  }
  if (window_ != nullptr) SDL_DestroyWindow(window_);
}

void Canvas::present(ui::Colour ground) {
  if (!works()) return;
  SDL_SetRenderDrawColor(renderer_, ground.channel(0), ground.channel(1), ground.channel(2),
                         SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer_);
  SDL_RenderPresent(renderer_);
}

}  // namespace tippstube
