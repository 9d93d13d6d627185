#include "web/platform/desktop/replay.h"

#include <cstdio>

#include "web/devtools/recording/report.h"
#include "web/platform/desktop/files.h"

namespace tippstube {
namespace {

constexpr std::size_t most_bytes = 256'000'000;

Result<Recording, std::string> recording_in(const Options& options) {
  const auto text = read_file(options.replay_file, most_bytes + 1);
  if (!text) return std::string("there is no such file, or it can't be read");
  if (text->size() > most_bytes) return std::string("it is larger than 256 MB");
  auto recording = read_recording(*text);
  if (recording && options.until >= recording->steps.size())
    return "its last step is " + std::to_string(recording->steps.size() - 1);
  return recording;
}

}  // namespace

std::optional<Recording> load_recording(const Options& options) {
  const auto recording = recording_in(options);
  if (recording) return *recording;
  std::fprintf(stderr, "tippstube: can't replay '%s': %s\n", options.replay_file.c_str(),
               recording.refusal().c_str());
  return std::nullopt;
}

int check_for_ending(const Recording& recording, const Options& options) {
  if (recording.ending) return 0;
  std::fprintf(
      stderr,
      "tippstube: '%s' has no end after step %zu: it is cut off, or its run crashed or still goes on\n",
      options.replay_file.c_str(), recording.steps.size() - 1);
  return bad_call_status;
}

int replay_without_window(const Recording& recording, const Options& options) {
  const int status = check_for_ending(recording, options);
  const std::size_t last = recording.steps.size() - 1;
  Playback playback;
  playback.catch_up(std::span(recording.steps).first(options.until.value_or(last) + 1));
  std::fputs(report_of(playback).c_str(), stdout);
  const Outcome outcome = playback.outcome();
  if (status != 0 || options.until.value_or(last) != last || outcome == recording.ending) return status;
  std::fprintf(stderr, "tippstube: the replay ends with %s than the recorded run did\n",
               outcome.save != recording.ending->save ? "another save" : "the same save, but another screen");
  return 1;
}

}  // namespace tippstube
