#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace tippstube {

inline constexpr const char* usage = R"(usage: tippstube [OPTION...]

  --game NAME      joker, mastermind or magic-seven; also home or lab
  --lang de|en     otherwise the saved choice, otherwise the system's language
  --seed TEXT      a reproducible practice run, which is not saved
  --draws A,B,...  a practice run with these draws for the game, then random ones
  --link ADDRESS   a link to the web version, such as a challenge; the other options add to it
  --data-dir DIR   keep the save and exports there, not in the user's data folder
  --import FILE    offer to import an exported save
  --record FILE    write the run to that file as it goes, with the save that it starts from
  --replay FILE    repeat a recorded run; no save is read or written
  --until STEP     with --replay: go straight to that step, and stop there
  --headless       with --replay: open no window, and print the last state as JSON
  --help           show this

F12 opens the inspector, and Ctrl+Q quits.
)";

struct Options {
  std::string address{};
  std::string data_dir{};
  std::string import_file{};
  std::string record_file{};
  std::string replay_file{};
  std::optional<std::size_t> until{};
  bool is_headless = false;
  bool wants_help = false;
};

// The refusal is a message that names what is wrong.
Result<Options, std::string> read_options(std::span<const std::string_view> words);

}  // namespace tippstube
