#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/result.h"

namespace tippstube {

inline constexpr const char* usage = R"(usage: tippstube [OPTION...]

  --game NAME      joker, mastermind or magic-seven; also home or lab
  --lang de|en     otherwise the saved choice, otherwise the system's language
  --seed TEXT      a reproducible practice run, which is not saved
  --draws A,B,...  a practice run with these draws for the game, then random ones
  --link ADDRESS   a link to the web version, such as a challenge; the other options add to it
  --data-dir DIR   keep the save and exports there, not in the user's data folder
  --import FILE    offer to import an exported save
  --help           show this
)";

struct Options {
  std::string address{};
  std::string data_dir{};
  std::string import_file{};
  bool wants_help = false;
};

// The refusal is a message that names what is wrong.
Result<Options, std::string> read_options(std::span<const std::string_view> words);

}  // namespace tippstube
