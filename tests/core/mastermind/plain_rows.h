// Best play on a board that ends, by its definition: no bounds, no symmetry, and the scalar scorer.
#pragma once

#include <algorithm>
#include <map>

#include "tests/core/mastermind/positions.h"

namespace tippstube::mastermind {

class PlainRows {
 public:
  // Fewer misses come first. A missed code counts one guess more than there are rows.
  struct Rating {
    int misses = 0;
    int total = 0;
    auto operator<=>(const Rating&) const = default;
  };

  PlainRows(Shape shape, bool hard) : hard_(hard), all_(candidates_of({shape})) {}

  Rating after(const CodeList& codes, const Code& guess, int rows) {
    if (rows == 2) return in_two_rows(codes, guess);
    std::map<Pins, CodeList> groups;
    for (const Code& code : codes) {
      if (code != guess) groups[score(code, guess)].push_back(code);
    }
    Rating sum{0, static_cast<int>(codes.size())};
    for (const auto& [pins, group] : groups) {
      const Rating next = best(group, rows - 1);
      sum = {sum.misses + next.misses, sum.total + next.total};
    }
    return sum;
  }

  Rating best(const CodeList& codes, int rows) {
    const auto size = static_cast<int>(codes.size());
    if (rows == 0) return {size, size};
    if (rows == 1 || size <= 2) return after(codes, codes.front(), rows);
    const auto [known, is_new] = known_.try_emplace({codes, rows}, Rating{size});
    Rating& least = known->second;
    const Rating perfect{0, 2 * size - 1};
    for (const Code& guess : hard_ ? codes : all_) {
      if (is_new && least > perfect) least = std::min(least, after(codes, guess, rows));
    }
    return least;
  }

  // Of equals a candidate, then the lowest.
  Code best_guess(const CodeList& codes, int rows) {
    std::vector<std::tuple<Rating, bool, Code>> ranking;
    for (const Code& guess : hard_ ? codes : all_)
      ranking.emplace_back(after(codes, guess, rows), !std::ranges::binary_search(codes, guess), guess);
    return std::get<Code>(std::ranges::min(ranking));
  }

  // The fewest guesses that always suffice.
  int depth(const CodeList& codes, std::optional<Code> first = {}) {
    int rows = 1;
    while ((first ? after(codes, *first, rows) : best(codes, rows)).misses > 0) ++rows;
    return rows;
  }

 private:
  // One code is found for each answer. This is most of the work, so it makes no groups.
  static Rating in_two_rows(const CodeList& codes, const Code& guess) {
    std::uint64_t answers = 0;
    bool may_win = false;
    for (const Code& code : codes) {
      const Pins pins = score(code, guess);
      answers |= std::uint64_t{1} << (pins.black * (max_pegs + 1) + pins.white);
      may_win = may_win || code == guess;
    }
    const int misses = static_cast<int>(codes.size()) - std::popcount(answers);
    return {misses, 2 * static_cast<int>(codes.size()) + misses - (may_win ? 1 : 0)};
  }

  bool hard_;
  CodeList all_;
  std::map<std::pair<CodeList, int>, Rating> known_;
};

}  // namespace tippstube::mastermind
