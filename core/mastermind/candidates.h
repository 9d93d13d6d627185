// The codes that fit the answers so far. Quick enough for the interface thread, even with a million codes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/mastermind/rules.h"

namespace tippstube::mastermind {

int count_candidates(Shape shape, std::span<const Turn> turns);

// Before the first row, and after each. Rows that tell nothing new cost next to nothing.
std::vector<int> count_by_row(Shape shape, std::span<const Turn> turns);

// In order, the first `limit` of them.
std::vector<Code> list_candidates(Shape shape, std::span<const Turn> turns, int limit);

// The candidates that would give one answer to a guess.
struct Group {
  Pins pins{};
  int size = 0;
  Code first{};
};

// The groups that are not empty, ordered by their pins.
std::vector<Group> split_candidates(Shape shape, std::span<const Turn> turns, const Code& guess);

// The first row whose answer the code does not fit.
std::optional<int> row_ruling_out(std::span<const Turn> turns, const Code& code);

// Rows that can't all be right, of which none can be left out. Empty while some code fits every answer.
std::vector<int> conflicting_rows(Shape shape, std::span<const Turn> turns);

}  // namespace tippstube::mastermind
