#pragma once

#include <vector>

#include "web/shell/platform.h"

namespace tippstube {

enum class Sound { place, chip, tick, clunk, move, match, magic, miss, win, fanfare, refusal };

struct Cadence {
  std::vector<Note> notes;
  int vibration_milliseconds = 0;  // only for what happens, not for each tap
};

// All in C major pentatonic, so that any two go together.
inline Cadence cadence_of(Sound sound) {
  switch (sound) {
    case Sound::place:
      return {{{587, 0, 0.07F}}};
    case Sound::chip:
      return {{{1568, 0, 0.03F}, {2093, 0.035F, 0.04F}}};
    case Sound::tick:
      return {{{1319, 0, 0.02F}}};
    case Sound::clunk:
      return {{{196, 0, 0.09F}}, 8};
    case Sound::move:
      return {{{392, 0, 0.1F}, {523, 0.07F, 0.16F}}, 8};
    case Sound::match:
      return {{{784, 0, 0.12F}, {1047, 0.05F, 0.3F}}, 18};
    case Sound::magic:
      return {{{784, 0, 0.2F}, {1047, 0.07F, 0.2F}, {1319, 0.14F, 0.2F}, {1760, 0.21F, 0.45F}}, 60};
    case Sound::miss:
      return {{{294, 0, 0.25F}}};
    case Sound::win:
      return {{{523, 0, 0.2F}, {784, 0.1F, 0.4F}}, 30};
    case Sound::fanfare:
      return {
          {{523, 0, 0.2F}, {659, 0.12F, 0.2F}, {784, 0.24F, 0.2F}, {1047, 0.36F, 0.7F}, {523, 0.36F, 0.7F}},
          90};
    case Sound::refusal:
      return {{{220, 0, 0.1F}, {196, 0.11F, 0.14F}}, 20};
  }
  return {};
}

}  // namespace tippstube
