// Saved files and their states, for the tests of the core and of the interface.
#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/save/sections.h"

namespace tippstube {

inline std::string file_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

// Exported from the game in a browser. Each must open in every release.
inline std::string real_save(const std::string& name) { return file_text("tests/saves/" + name + ".json"); }

// A section that is refused throws, which fails the one test.
template <class State>
State state_in(const std::string& section) {
  Versioned<State> read;
  const Reading reading = read.read({section});
  if (!reading.is_flawless())
    throw std::runtime_error("Refused: " +
                             (reading.refusal ? *reading.refusal : reading.bad_records.front()).where);
  return read.state;
}

template <class State>
State state_in_file(const std::string& file) {
  return state_in<State>(find_value(read_save_file(file)->sections, State::section).value_or(""));
}

}  // namespace tippstube
