#include "web/widgets/canvas.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include <utility>
#include <vector>

namespace tippstube {
namespace {

bool is_discarded(const ImTextureData& texture) {
  return texture.Status == ImTextureStatus_WantDestroy || texture.Status == ImTextureStatus_Destroyed;
}

// The painter outlives a canvas whose graphics context is lost, and goes on building frames.
void shut_backend_down() {
  std::vector<std::pair<ImTextureData*, bool>> textures;
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures)
    textures.emplace_back(texture, is_discarded(*texture));
  const ImGuiBackendFlags abilities = ImGui::GetIO().BackendFlags;

  ImGui_ImplSDLRenderer2_Shutdown();

  // Without these flags, ImGui would freeze the font atlas.
  ImGui::GetIO().BackendFlags = abilities;
  // Before 1.92.4 a texture that was never uploaded is left marked for destruction, though it is in use.
  for (const auto& [texture, discarded] : textures)
    texture->SetStatus(discarded ? ImTextureStatus_Destroyed : ImTextureStatus_WantCreate);
}

}  // namespace

Surface::Surface(SDL_Window* window)
    : window_(window), renderer_(window != nullptr ? SDL_CreateRenderer(window, -1, 0) : nullptr) {}

Surface::~Surface() {
  if (works()) SDL_DestroyRenderer(renderer_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
}

Backend::Backend(const Surface& surface)
    : renderer_(surface.renderer()), context_(ImGui::GetCurrentContext()) {
  ImGui_ImplSDLRenderer2_Init(renderer_);
}

Backend::~Backend() {
  ImGui::SetCurrentContext(context_);
  shut_backend_down();
}

void Backend::draw(ui::Colour ground) {
  SDL_SetRenderDrawColor(renderer_, ground.channel(0), ground.channel(1), ground.channel(2),
                         SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), renderer_);
}

Canvas::Canvas(SDL_Window* window) : Surface(window) {
  if (works()) backend_.emplace(*this);
}

void Canvas::present(ui::Colour ground) {
  if (!backend_) return;
  backend_->draw(ground);
  SDL_RenderPresent(renderer());
}

}  // namespace tippstube
