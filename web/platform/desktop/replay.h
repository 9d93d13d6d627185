// What --replay does beside showing the run. Messages go to standard error.
#pragma once

#include "web/devtools/recording/recording.h"
#include "web/platform/desktop/options.h"

namespace tippstube {

inline constexpr int bad_call_status = 2;

std::optional<Recording> load_recording(const Options& options);

// These give the exit status.
int replay_without_window(const Recording& recording, const Options& options);
// A run that crashed leaves no ending, and is worth replaying; but a file that was cut short looks the same.
int check_for_ending(const Recording& recording, const Options& options);

}  // namespace tippstube
