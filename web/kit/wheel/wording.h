#pragma once

#include "core/magic_seven/rules.h"
#include "web/kit/wheel/phrases.h"
#include "web/text/locale.h"

namespace tippstube {

inline std::string word_field(const Locale& say, magic_seven::Field field) {
  return say(text::field_names[static_cast<int>(field)]);
}

}  // namespace tippstube
