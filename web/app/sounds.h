#pragma once

#include <vector>

#include "web/platform/platform.h"

namespace tippstube {

enum class Sound { place, move, miss, win, fanfare, refusal };

inline std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::place:
      return {{660, 0, 0.05F}};
    case Sound::move:
      return {{440, 0, 0.06F}, {554, 0.06F, 0.08F}};
    case Sound::miss:
      return {{294, 0, 0.16F}};
    case Sound::win:
      return {{523, 0, 0.12F}, {784, 0.1F, 0.22F}};
    case Sound::fanfare:
      return {{523, 0, 0.14F}, {659, 0.12F, 0.14F}, {784, 0.24F, 0.14F}, {1047, 0.36F, 0.45F}};
    case Sound::refusal:
      return {{196, 0, 0.08F}, {196, 0.11F, 0.08F}};
  }
  return {};
}

}  // namespace tippstube
