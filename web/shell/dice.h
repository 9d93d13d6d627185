// Chance by name. With a seed, each name has its own stream, so one place never shifts another's draws.
#pragma once

#include <map>
#include <string>

#include "core/base/chance.h"
#include "web/shell/platform.h"

namespace tippstube {

class Dice {
 public:
  Dice(Platform& platform, std::string seed) : platform_(platform), seed_(std::move(seed)) {}

  Chance& operator[](std::string_view name) {
    if (const auto found = streams.find(name); found != streams.end()) return found->second;
    const Generator generator =
        seed_.empty() ? Generator(platform_.entropy()) : Generator::for_stream(seed_, name);
    return streams.emplace(name, Chance(generator)).first->second;
  }

  std::map<std::string, Chance, std::less<>> streams;

 private:
  Platform& platform_;
  std::string seed_;
};

}  // namespace tippstube
