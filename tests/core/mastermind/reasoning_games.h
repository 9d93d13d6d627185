// Seeded positions for the tests of the reasoning and its wording.
#pragma once

#include <string_view>
#include <vector>

#include "core/base/chance.h"
#include "core/base/typed_text.h"
#include "core/calc/rows.h"
#include "core/mastermind/candidates.h"

namespace tippstube::mastermind {

inline constexpr Shape standard_shape{4, 6, false};
inline constexpr Shape classic_shape{4, 6, true};

// "1234:0:2 1235:1:2".
inline std::vector<Turn> read_rows(Shape shape, std::string_view text) {
  std::vector<Turn> turns;
  for (const std::string_view row : split(text, ' ')) turns.push_back(*calc::read_turn(shape, row));
  return turns;
}

// The position after each guess of random games, until one code is left.
inline std::vector<std::vector<Turn>> random_positions(Shape shape, int games, std::string_view seed) {
  Generator generator = Generator::for_stream(seed, "positions");
  const auto any_code = [&] { return code_at(shape, generator.below(code_count(shape))); };
  std::vector<std::vector<Turn>> positions;
  for (int game = 0; game < games; ++game) {
    const Code secret = any_code();
    std::vector<Turn> turns;
    do {
      const Code guess = any_code();
      turns.push_back({guess, score(secret, guess)});
      positions.push_back(turns);
    } while (list_candidates(shape, turns, 2).size() > 1);
  }
  return positions;
}

}  // namespace tippstube::mastermind
