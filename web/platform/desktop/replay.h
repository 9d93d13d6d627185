// What --replay does beside showing the run. Messages go to standard error.
#pragma once

#include "web/platform/desktop/options.h"
#include "web/platform/desktop/recording/recording.h"

namespace tippstube {

inline constexpr int bad_call_status = 2;

std::optional<Recording> load_recording(const Options& options);

// These give the exit status.
int replay_without_window(const Recording& recording, const Options& options);
// A run that crashed leaves no ending, and is worth replaying; but a file that was cut short looks the same.
int check_for_ending(const Recording& recording, const Options& options);

}  // namespace tippstube
