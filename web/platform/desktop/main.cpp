#include <cstdio>
#include <fstream>
#include <vector>

#include "web/platform/desktop/replay.h"
#include "web/platform/desktop/window.h"

namespace tippstube {
namespace {

bool start_video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  // With no display SDL falls back on a window that nobody can see.
  if (SDL_getenv("SDL_VIDEODRIVER") == nullptr &&
      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
    SDL_SetError("there is no display");
    return false;
  }
  return true;
}

int fail_for_window() {
  std::fprintf(stderr, "tippstube: can't open a window: %s\n", SDL_GetError());
  return 1;
}

int fail_for_record(const Options& options, int status) {
  std::fprintf(stderr, "tippstube: can't write the recording to '%s'\n", options.record_file.c_str());
  return status;
}

int play(const Options& options) {
  const Surface surface(start_video() ? open_game_window() : nullptr);
  if (!surface.works()) return fail_for_window();
  std::ofstream record;
  Recorder::Output output;
  if (!options.record_file.empty()) {
    record.open(options.record_file, std::ios::binary);
    if (!record) return fail_for_record(options, bad_call_status);
    output = [&record](const std::string& lines) { record << lines << std::flush; };
  }
  DesktopTimeline live(options, measured(surface, 0, {.language = system_language()}), output);
  Window(surface, live).run();
  live.timeline().live()->finish();
  return record ? 0 : fail_for_record(options, 1);
}

int replay(const Options& options) {
  std::optional<Recording> recording = load_recording(options);
  if (!recording) return bad_call_status;
  if (options.is_headless || !start_video()) return replay_without_window(*recording, options);
  const Surface surface(open_game_window());
  if (!surface.works()) return fail_for_window();
  const int status = check_for_ending(*recording, options);
  DesktopTimeline live(options, std::move(recording->steps));
  Window(surface, live).run();
  return status;
}

}  // namespace
}  // namespace tippstube

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a lack of memory throws
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  const auto options = tippstube::read_options(words);
  if (!options) {
    std::fprintf(stderr, "tippstube: %s\n%s", options.refusal().c_str(), tippstube::usage);
    return tippstube::bad_call_status;
  }
  if (options->wants_help) {
    std::fputs(tippstube::usage, stdout);
    return 0;
  }
  // No SDL_Quit. SDL wakes its window over a second X connection, and a busy server may take the last such
  // call after the window has gone. Closing that connection would read the error, at which Xlib exits with 1.
  return options->replay_file.empty() ? tippstube::play(*options) : tippstube::replay(*options);
}
