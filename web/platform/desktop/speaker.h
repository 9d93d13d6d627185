#pragma once

#include <cstdint>

#include "web/shell/platform.h"

namespace tippstube {

// Opens the audio device with the first note. Without one it stays silent.
class Speaker {
 public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(std::span<const Note> notes);

 private:
  std::uint32_t device_ = 0;
};

}  // namespace tippstube
