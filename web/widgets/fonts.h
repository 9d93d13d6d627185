#pragma once

#include <span>

namespace tippstube::ui {

// Inter, cut down at build time to the characters in web/text.
std::span<const unsigned char> regular_font_data();
std::span<const unsigned char> strong_font_data();

}  // namespace tippstube::ui
