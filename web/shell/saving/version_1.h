// Takes over the one document of format version 1. It stays where it is, so a page of that version can still
// be opened; whatever is played there is taken over in its turn.
#pragma once

#include <span>

#include "web/shell/saving/keeper.h"

namespace tippstube {

class Version1 {
 public:
  explicit Version1(Shelf& shelf) : shelf_(shelf) {}

  // Says whether a section has changed.
  bool take_over(std::span<Keeper> keepers, std::vector<Trouble>& troubles);
  // Writes nothing.
  std::optional<std::string> peek(const Section& section);

 private:
  Shelf& shelf_;
  std::optional<Stored> known_;
};

}  // namespace tippstube
