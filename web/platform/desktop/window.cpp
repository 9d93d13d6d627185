#include "web/platform/desktop/window.h"

#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <array>

#include "web/app/places.h"
#include "web/platform/desktop/importing.h"
#include "web/platform/keyboard.h"

namespace tippstube {
namespace {

using Kind = ui::PointerEvent::Kind;

#ifdef TIPPSTUBE_METRICS
constexpr bool has_metrics = true;
#else
constexpr bool has_metrics = false;
#endif

constexpr int frame_milliseconds = 12;
constexpr float wheel_step = 56;

constexpr auto key_names = std::to_array<std::pair<SDL_Keycode, const char*>>({
    {SDLK_RETURN, "Enter"},
    {SDLK_KP_ENTER, "Enter"},
    {SDLK_ESCAPE, "Escape"},
    {SDLK_BACKSPACE, "Backspace"},
    {SDLK_DELETE, "Delete"},
    {SDLK_TAB, "Tab"},
    {SDLK_LEFT, "ArrowLeft"},
    {SDLK_RIGHT, "ArrowRight"},
    {SDLK_UP, "ArrowUp"},
    {SDLK_DOWN, "ArrowDown"},
    {SDLK_PAGEUP, "PageUp"},
    {SDLK_PAGEDOWN, "PageDown"},
    {SDLK_HOME, "Home"},
    {SDLK_END, "End"},
});

using Owned = std::unique_ptr<void, decltype(&SDL_free)>;

bool is_enter(SDL_Keycode code) { return code == SDLK_RETURN || code == SDLK_KP_ENTER; }

Environment system_environment() {
  Environment environment;
  SDL_Locale* locales = SDL_GetPreferredLocales();
  const Owned owned(locales, SDL_free);
  for (const SDL_Locale* locale = locales; locale != nullptr && locale->language != nullptr; ++locale) {
    if (const auto language = named<Language>(language_names, locale->language)) {
      environment.language = *language;
      break;
    }
  }
  return environment;
}

SDL_Window* open_window() {
  SDL_Rect screen{0, 0, 1280, 900};
  SDL_GetDisplayUsableBounds(0, &screen);
  return SDL_CreateWindow("Tippstube", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                          std::min(screen.w, 1120), std::min(screen.h, 780),
                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Window::Window(const Options& options)
    : platform_(mailbox_, options.data_dir),
      shell_(platform_, places(), system_environment(), options.address),
      canvas_(open_window()) {
  if (!works()) return;
  SDL_SetWindowMinimumSize(canvas_.window(), 320, 320);
  if constexpr (has_metrics) ImGui_ImplSDL2_InitForSDLRenderer(canvas_.window(), canvas_.renderer());
  measure();
  if (!options.import_file.empty()) import_file(shell_, options.import_file);
}

Window::~Window() {
  if constexpr (has_metrics) {
    if (works()) ImGui_ImplSDL2_Shutdown();
  }
}

void Window::measure() {
  Environment environment = shell_.preferences().environment;
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(canvas_.window(), &width, &height);
  environment.width = std::max(width, 1);
  environment.height = std::max(height, 1);
  SDL_GetRendererOutputSize(canvas_.renderer(), &environment.pixels_across, &environment.pixels_down);
  shell_.set_environment(environment);
}

std::optional<std::string> Window::run() {
  while (is_open_ && !platform_.restart_in()) {
    grant_focus(shell_);
    if (shell_.frames_built() != frame_shown_ || shows_metrics_) draw();
    SDL_Event event;
    const bool is_animating = shell_.needs_frame() || shows_metrics_;
    for (int has_event = is_animating ? SDL_WaitEventTimeout(&event, frame_milliseconds)
                                      : SDL_WaitEvent(&event);
         has_event != 0; has_event = SDL_PollEvent(&event)) {
      handle(event);
      // After every event, so that what a key has asked for comes before the next key.
      for (const Mailbox::Letter& letter : mailbox_.collect()) letter(shell_);
      grant_focus(shell_);
    }
  }
  return platform_.restart_in();
}

void Window::draw() {
  // The frame is built already, but without the metrics.
  if constexpr (has_metrics) {
    shell_.build_frame([this] {
      if (shows_metrics_) ImGui::ShowMetricsWindow(&shows_metrics_);
    });
  }
  canvas_.present(shell_.preferences().materials().room.surface.bottom);
  frame_shown_ = shell_.frames_built();
  if (std::exchange(title_, shell_.title()) != title_) SDL_SetWindowTitle(canvas_.window(), title_.c_str());
}

void Window::handle(const SDL_Event& event) {
  if constexpr (has_metrics) {
    if (shows_metrics_) ImGui_ImplSDL2_ProcessEvent(&event);
  }
  switch (event.type) {
    case SDL_QUIT:
      is_open_ = false;
      break;
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_KEYDOWN:
      // A key that is held down must not stake the whole balance, or sweep a result away.
      is_key_repeating_ = event.key.repeat != 0;
      if (!is_key_repeating_ || !is_enter(event.key.keysym.sym)) handle_key(event.key.keysym);
      break;
    case SDL_KEYUP:
      is_key_repeating_ = false;
      break;
    case SDL_TEXTINPUT:
      if (is_key_repeating_) break;
      for (const char32_t character : decode_utf8(event.text.text))
        press_key(shell_, {encode_utf8(character)});
      break;
    case SDL_DROPFILE:
      import_file(shell_, event.drop.file);
      SDL_free(event.drop.file);
      break;
    default:
      handle_mouse(event);
  }
}

void Window::handle_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED || event.event == SDL_WINDOWEVENT_EXPOSED) measure();
  if (event.event == SDL_WINDOWEVENT_LEAVE) shell_.pointer({Kind::leave});
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) shell_.storage_changed();  // another window may have moved
}

void Window::handle_key(const SDL_Keysym& key) {
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    if (key.sym == SDLK_q) is_open_ = false;
    if (key.sym == SDLK_c) SDL_SetClipboardText(shell_.text_to_copy().c_str());
    if (key.sym == SDLK_v)
      paste_text(shell_, static_cast<const char*>(Owned(SDL_GetClipboardText(), SDL_free).get()));
    return;
  }
  if (has_metrics && key.sym == SDLK_F12) {
    shows_metrics_ = !shows_metrics_;
    draw();
  }
  for (const auto& [code, name] : key_names) {
    if (code == key.sym) press_key(shell_, {name}, (key.mod & KMOD_SHIFT) != 0);
  }
}

// SDL reports a finger as a mouse too.
void Window::handle_mouse(const SDL_Event& event) {
  if (shows_metrics_ && ImGui::GetIO().WantCaptureMouse) return;
  const auto at = [](int x, int y) { return ui::Point{static_cast<float>(x), static_cast<float>(y)}; };
  if (event.type == SDL_MOUSEMOTION) {
    shell_.pointer(
        {Kind::move, at(event.motion.x, event.motion.y), 0, event.motion.which == SDL_TOUCH_MOUSEID});
  } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
             event.button.button == SDL_BUTTON_LEFT) {
    shell_.pointer({event.type == SDL_MOUSEBUTTONDOWN ? Kind::down : Kind::up,
                    at(event.button.x, event.button.y), 0, event.button.which == SDL_TOUCH_MOUSEID});
  } else if (event.type == SDL_MOUSEWHEEL) {
    int x = 0;
    int y = 0;
    SDL_GetMouseState(&x, &y);
    turn_wheel(shell_, at(x, y), -event.wheel.preciseY * wheel_step);
  }
}

}  // namespace tippstube
