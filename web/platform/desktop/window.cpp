#include "web/platform/desktop/window.h"

#include <chrono>

#include "web/devtools/inspector/overlay.h"

namespace tippstube {
namespace {

constexpr int frame_milliseconds = 12;
constexpr int least_side = 320;

bool has_same_size(const Environment& one, const Environment& other) {
  return one.width == other.width && one.height == other.height && one.pixels_across == other.pixels_across &&
         one.pixels_down == other.pixels_down;
}

bool is_window_event(const SDL_Event& event, SDL_WindowEventID kind) {
  return event.type == SDL_WINDOWEVENT && event.window.event == kind;
}

}  // namespace

SDL_Window* open_game_window() {
  SDL_Rect screen{0, 0, 1280, 900};
  SDL_GetDisplayUsableBounds(0, &screen);
  SDL_Window* window =
      SDL_CreateWindow("Tippstube", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, std::min(screen.w, 1120),
                       std::min(screen.h, 780), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window != nullptr) SDL_SetWindowMinimumSize(window, least_side, least_side);
  return window;
}

Environment measured(const Surface& surface, float density, Environment environment) {
  SDL_Point size{};
  SDL_Point pixels{};
  SDL_GetWindowSize(surface.window(), &size.x, &size.y);
  SDL_GetRendererOutputSize(surface.renderer(), &pixels.x, &pixels.y);
  if (std::min({size.x, size.y, pixels.x, pixels.y}) < 1) return environment;
  environment.pixels_across = pixels.x;
  environment.pixels_down = pixels.y;
  environment.width = density > 0 ? pixels.x / density : size.x;
  environment.height = density > 0 ? pixels.y / density : size.y;
  return environment;
}

void Window::run() {
  while (is_open_) {
    settle_size();
    if (live_.timeline().shown().needs_drawing() || view_.has_changed) draw();
    show_title();
    wait_for_events();
    pass_time();
    if (inspector_) inspector_->update();
  }
}

void Window::wait_for_events() {
  Timeline& timeline = live_.timeline();
  const bool is_animating = timeline.present() != nullptr && timeline.shown().shell().needs_frame();
  const bool is_busy = is_animating || timeline.is_playing() || (inspector_ && inspector_->is_awake());
  SDL_Event event;
  for (int has_event = is_busy ? SDL_WaitEventTimeout(&event, frame_milliseconds) : SDL_WaitEvent(&event);
       has_event != 0; has_event = SDL_PollEvent(&event)) {
    handle(event);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    // After every event, so that what a key has asked for comes before the next key.
    live_.deliver_news();
  }
}

void Window::pass_time() {
  Timeline& timeline = live_.timeline();
  const std::uint64_t now = SDL_GetTicks64();
  timeline.pass(static_cast<std::int64_t>(now - std::exchange(last_tick_, now)));
  if (timeline.shown().shell().needs_frame()) live_.play(event::Frame{});
  if (inspector_ && timeline.shown().needs_drawing()) inspector_->wake();
}

void Window::handle(const SDL_Event& event) {
  const bool is_for_inspector = inspector_ && inspector_->take(event);
  const bool closes = is_window_event(event, SDL_WINDOWEVENT_CLOSE);
  const bool is_f12 = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F12 && event.key.repeat == 0;
  if (event.type == SDL_QUIT || is_shortcut(event, SDLK_q) || (closes && !is_for_inspector)) is_open_ = false;
  if (is_f12 || (closes && is_for_inspector)) return toggle_inspector();
  if (is_for_inspector) return;

  if (is_window_event(event, SDL_WINDOWEVENT_EXPOSED)) view_.has_changed = true;
  if (is_window_event(event, SDL_WINDOWEVENT_SIZE_CHANGED)) settle_size();
  Shell& shell = live_.timeline().shown().shell();
  if (is_shortcut(event, SDLK_c)) SDL_SetClipboardText(shell.text_to_copy().c_str());
  for (Event& input : input_.read(event, shell.preferences().environment.width / width()))
    live_.play(std::move(input));
}

void Window::toggle_inspector() {
  if (!inspector_ && !inspector_.emplace(surface_.window(), live_, view_).works()) return inspector_.reset();
  inspector_->set_shown(!inspector_->is_shown());
  if (inspector_->is_shown()) return;
  // Nobody is to be left in a game that takes no input, or saves none.
  if (live_.timeline().live() != nullptr) live_.leave_copy();
  SDL_RaiseWindow(surface_.window());
}

int Window::width() const {
  int across = 1;
  SDL_GetWindowSize(surface_.window(), &across, nullptr);
  return std::max(across, 1);
}

// The present follows the window, and the window follows a recording.
void Window::settle_size() {
  Timeline& timeline = live_.timeline();
  const Environment shown = timeline.shown().shell().preferences().environment;
  const float screen_density = static_cast<float>(measured(surface_, 0, shown).pixels_across) / width();
  const auto resize = [&](float across, float down) {
    SDL_SetWindowSize(surface_.window(), std::lround(across / screen_density),
                      std::lround(down / screen_density));
  };
  if (const auto size = std::exchange(view_.wanted_size, std::nullopt)) {
    const float density = view_.density > 0 ? view_.density : screen_density;
    resize(size->x * density, size->y * density);
  }
  if (timeline.present() != nullptr) {
    const Environment now = measured(surface_, view_.density, shown);
    if (!has_same_size(now, shown)) live_.play(event::Surroundings{now});
  } else if (timeline.live() == nullptr) {
    const SDL_Point before = std::exchange(replayed_size_, {shown.pixels_across, shown.pixels_down});
    view_.density = shown.pixels_across / shown.width;
    if (before.x != shown.pixels_across || before.y != shown.pixels_down)
      resize(shown.pixels_across, shown.pixels_down);
  }
}

void Window::draw() {
  const auto began = std::chrono::steady_clock::now();
  Playback& playback = live_.timeline().shown();
  // The past may have had a larger window.
  const Environment& shown = playback.shell().preferences().environment;
  const Environment room = measured(surface_, 0, shown);
  const float scale = std::min({1.0F, static_cast<float>(room.pixels_across) / shown.pixels_across,
                                static_cast<float>(room.pixels_down) / shown.pixels_down});
  SDL_RenderSetScale(surface_.renderer(), scale, scale);
  playback.draw_on(surface_);
  if (inspector_ && inspector_->is_shown()) draw_overlay(surface_.renderer(), playback.shell(), view_);
  SDL_RenderPresent(surface_.renderer());
  view_.has_changed = false;
  view_.paint_times.add_since(began);
}

void Window::show_title() {
  Timeline& timeline = live_.timeline();
  std::string title = timeline.shown().shell().title();
  if (timeline.present() == nullptr) {
    title += " (step " + std::to_string(timeline.position()) + " of " +
             std::to_string(timeline.steps().size() - 1) + ")";
  } else if (timeline.copy() != nullptr) {
    title += " (a copy, not saved)";
  }
  if (title != SDL_GetWindowTitle(surface_.window())) SDL_SetWindowTitle(surface_.window(), title.c_str());
}

}  // namespace tippstube
