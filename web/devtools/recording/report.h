// A run's state in words, for the inspector and for a replay without a window.
#pragma once

#include "web/devtools/recording/playback.h"

namespace tippstube {

std::string_view name_of(ui::Role role);

// JSON: the address, what is said, the save, and the twins with their places in CSS pixels.
std::string report_of(Playback& playback);

// Each value of a section by its path, such as "table.balance". A list of plain values counts as one.
Query values_in(const std::string& json);

}  // namespace tippstube
