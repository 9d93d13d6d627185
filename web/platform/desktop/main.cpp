#include <cstdio>
#include <vector>

#include "web/platform/desktop/window.h"

namespace {

constexpr int bad_call_status = 2;

bool play(tippstube::Options options) {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  // With no display SDL falls back on a window that nobody can see.
  if (SDL_getenv("SDL_VIDEODRIVER") == nullptr &&
      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
    SDL_SetError("there is no display");
    return false;
  }
  while (true) {
    tippstube::Window window(options);
    if (!window.works()) return false;
    const auto next_game = window.run();
    if (!next_game) return true;
    options = {.address = *next_game, .data_dir = options.data_dir};
  }
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a lack of memory throws
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  const auto options = tippstube::read_options(words);
  if (!options) {
    std::fprintf(stderr, "tippstube: %s\n%s", options.refusal().c_str(), tippstube::usage);
    return bad_call_status;
  }
  if (options->wants_help) {
    std::fputs(tippstube::usage, stdout);
    return 0;
  }
  const bool has_played = play(*options);
  if (!has_played) std::fprintf(stderr, "tippstube: can't open a window: %s\n", SDL_GetError());
  SDL_Quit();
  return has_played ? 0 : 1;
}
