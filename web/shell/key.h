#pragma once

#include <string>
#include <string_view>

#include "core/base/typed_text.h"
#include "core/base/unicode.h"

namespace tippstube {

// A key by the web's name for it: "Enter", "ArrowLeft", or the character that it types.
struct Key {
  std::string name;

  // 0 for a named key.
  char32_t character() const {
    const std::u32string typed = decode_utf8(name);
    return typed.size() == 1 ? fold_character(typed[0]) : 0;
  }
  bool is_letter() const { return (character() | 0x20) >= 'a' && (character() | 0x20) <= 'z'; }
  // In either case.
  bool is_letter(char32_t lower) const { return is_letter() && (character() | 0x20) == lower; }
  // Firefox opens its quick find with the last two, so the games leave them alone.
  bool types() const { return character() >= ' ' && name != "/" && name != "'"; }
  bool operator==(std::string_view other) const { return name == other; }
};

}  // namespace tippstube
