// A run, written down. docs/debugging.md shows the file.
#pragma once

#include "core/base/result.h"
#include "web/devtools/recording/events.h"

namespace tippstube {

// The clock stands still during a step.
struct Step {
  std::int64_t milliseconds = 0;
  Event event{};
  std::vector<Fact> facts{};
};

// Hashes by which a replay knows that it went the same way.
struct Outcome {
  std::uint64_t save = 0;
  std::uint64_t screen = 0;
  bool operator==(const Outcome&) const = default;
};

struct Recording {
  std::vector<Step> steps{};        // the first, and no other, is the start
  std::optional<Outcome> ending{};  // none after a crash
};

inline constexpr std::string_view recording_heading = "tippstube-recording 1\n";

std::string words_of(const Event& event);
// Each ends with its line break. A step's own line comes before it runs, and its facts as they turn up.
std::string line_of(std::int64_t milliseconds, const Event& event);
std::string line_of(const Fact& fact);
std::string line_of(const Outcome& ending);
std::string recording_text(std::span<const Step> steps, const Outcome& ending);

// The refusal is a message that names the line.
Result<Recording, std::string> read_recording(std::string_view text);

std::uint64_t seal_of(std::string_view request, std::string_view reply);

}  // namespace tippstube
