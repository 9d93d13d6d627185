#include "web/devtools/inspector/inspector.h"

#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include "web/widgets/fonts.h"

namespace tippstube {
namespace {

constexpr SDL_Point wanted_size{1100, 760};
constexpr float font_size = 15;
constexpr ui::Colour ground{0x202024};
constexpr std::uint64_t awake_milliseconds = 1000;  // long enough for a tooltip to come
constexpr std::uint64_t frame_milliseconds = 30;
constexpr int frames_to_settle = 3;

// To the right of the game, as far as the screen allows.
SDL_Window* open_window(SDL_Window* beside) {
  SDL_Rect game{};
  SDL_GetWindowPosition(beside, &game.x, &game.y);
  SDL_GetWindowSize(beside, &game.w, &game.h);
  SDL_Rect screen{0, 0, wanted_size.x, wanted_size.y};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(beside), &screen);
  const int width = std::min(wanted_size.x, screen.w);
  const int height = std::min(wanted_size.y, screen.h);
  return SDL_CreateWindow("Tippstube inspector", std::min(game.x + game.w, screen.x + screen.w - width),
                          std::min(game.y, screen.y + screen.h - height), width, height,
                          SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

std::uint32_t window_of(const SDL_Event& event) {
  switch (event.type) {
    case SDL_WINDOWEVENT:
      return event.window.windowID;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return event.key.windowID;
    case SDL_TEXTINPUT:
      return event.text.windowID;
    case SDL_MOUSEMOTION:
      return event.motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return event.button.windowID;
    case SDL_MOUSEWHEEL:
      return event.wheel.windowID;
    default:
      return 0;
  }
}

void set_up_context() {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;  // SDL's software renderer can't filter textures
  // The game's own typeface has every character that the game can say.
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  const std::span<const unsigned char> font = ui::regular_font_data();
  io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(font.data()), static_cast<int>(font.size()),
                                 font_size, &config);
}

// The backend takes the mouse's place on the whole screen, which can be stale when a tool has moved it.
void begin_frame(SDL_Window* window) {
  ImGui_ImplSDL2_NewFrame();
  SDL_Point mouse{};
  SDL_GetMouseState(&mouse.x, &mouse.y);
  if (SDL_GetMouseFocus() == window) ImGui::GetIO().AddMousePosEvent(mouse.x, mouse.y);
  ImGui::NewFrame();
}

}  // namespace

Inspector::Inspector(SDL_Window* beside, TimelineControls& controls, View& view)
    : controls_(controls), view_(view), surface_(open_window(beside)) {
  if (!works()) return;
  context_ = ImGui::CreateContext();
  ImGui::SetCurrentContext(context_);
  set_up_context();
  ImGui_ImplSDL2_InitForSDLRenderer(surface_.window(), surface_.renderer());
  backend_.emplace(surface_);
  tiles_.push_back({"Events", {0, 0, 0.34F, 0.64F}, events_pane()});
  tiles_.push_back({"Jobs and frames", {0, 0.64F, 0.34F, 0.36F}, work_pane()});
  tiles_.push_back({"State", {0.34F, 0, 0.37F, 0.64F}, state_pane()});
  tiles_.push_back({"Chance", {0.34F, 0.64F, 0.37F, 0.36F}, chance_pane()});
  tiles_.push_back({"Surroundings", {0.71F, 0, 0.29F, 0.36F}, surroundings_pane()});
  tiles_.push_back({"Twins", {0.71F, 0.36F, 0.29F, 0.64F}, twins_pane()});
}

Inspector::~Inspector() {
  if (!works()) return;
  ImGui::SetCurrentContext(context_);
  backend_.reset();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext(context_);
}

void Inspector::set_shown(bool is_shown) {
  is_shown_ = is_shown;
  is_shown ? SDL_ShowWindow(surface_.window()) : SDL_HideWindow(surface_.window());
  // The backend needs it off; the game needs it for a drag that leaves its window.
  SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", is_shown ? "0" : "1");
  view_.pointed_twin.clear();
  view_.has_changed = true;
  wake();
}

void Inspector::wake() {
  awake_until_ = SDL_GetTicks64() + awake_milliseconds;
  frames_owed_ = std::max(frames_owed_, frames_to_settle);
}

bool Inspector::take(const SDL_Event& event) {
  wake();
  if (window_of(event) != SDL_GetWindowID(surface_.window())) return false;
  ImGui::SetCurrentContext(context_);
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type != SDL_MOUSEMOTION) ++frames_owed_;
  return true;
}

void Inspector::update() {
  if (!is_awake() || SDL_GetTicks64() < drawn_at_ + frame_milliseconds) return;
  drawn_at_ = SDL_GetTicks64();
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  ImGui::SetCurrentContext(context_);
  begin_frame(surface_.window());
  Subject subject{controls_, view_};
  draw_tiles(subject);
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_in_use = ImGui::IsAnyItemActive() || !subject.later.empty();
  ImGui::Render();
  SDL_RenderSetScale(surface_.renderer(), io.DisplayFramebufferScale.x, io.DisplayFramebufferScale.y);
  backend_->draw(ground);
  SDL_RenderPresent(surface_.renderer());
  for (const ui::Action& action : subject.later) action();
  view_.has_changed |= !subject.later.empty();
  if (is_in_use) wake();
}

// They can be moved and folded, and are tiled anew when the window changes its size.
void Inspector::draw_tiles(Subject& subject) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const bool is_resized = std::exchange(tiled_size_, {size.x, size.y}) != ui::Point{size.x, size.y};
  for (const auto& [title, share, pane] : tiles_) {
    if (is_resized) {
      ImGui::SetNextWindowPos({share.x * size.x, share.y * size.y});
      ImGui::SetNextWindowSize({share.width * size.x, share.height * size.y});
    }
    if (ImGui::Begin(title)) pane->draw(subject);
    ImGui::End();
  }
}

}  // namespace tippstube
