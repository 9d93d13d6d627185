#include "core/mastermind/solver/book.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind::solver {
namespace {

constexpr BookLine lines[] = {
#include "core/mastermind/solver/book_lines.inc"
};

constexpr std::size_t row_length = std::string_view("11223:1:0 ").size();

// Takes the book's codes to the player's. It learns the colours as it goes.
class Translation {
 public:
  explicit Translation(const std::array<int, book_shape.pegs>& pegs) : pegs_(pegs) { colours_.fill(unknown); }

  bool learn(std::string_view from, const Code& to) {
    for (int peg = 0; peg < book_shape.pegs; ++peg) {
      int& colour = colours_[colour_of(from, peg)];
      if (colour == unknown && !is_taken(to[peg])) colour = to[peg];
      if (colour != to[peg]) return false;
    }
    return true;
  }

  Code apply(std::string_view from) {
    Code to;
    for (int peg = 0; peg < book_shape.pegs; ++peg) {
      int& colour = colours_[colour_of(from, peg)];
      for (int other = 0; colour == unknown; ++other) colour = is_taken(other) ? unknown : other;
      to.push_back(colour);
    }
    return to;
  }

 private:
  static constexpr int unknown = -1;

  int colour_of(std::string_view code, int peg) const { return code[pegs_[peg]] - '1'; }
  bool is_taken(int colour) const { return std::ranges::find(colours_, colour) != colours_.end(); }

  std::array<int, book_shape.pegs> pegs_;
  std::array<int, book_shape.colours> colours_{};
};

std::string_view row_of(const BookLine& line, std::size_t row) { return line.rows.substr(row * row_length); }

bool has_answers(const BookLine& line, std::span<const Turn> turns) {
  if ((line.rows.size() + 1) / row_length != turns.size()) return false;
  for (std::size_t row = 0; row < turns.size(); ++row) {
    const std::string_view pins = row_of(line, row).substr(book_shape.pegs);
    if (turns[row].pins != Pins{pins[1] - '0', pins[3] - '0'}) return false;
  }
  return true;
}

std::optional<Code> translate(const BookLine& line, std::span<const Turn> turns, std::optional<Code> guess) {
  std::array<int, book_shape.pegs> pegs{};
  std::iota(pegs.begin(), pegs.end(), 0);
  for (bool is_new = true; is_new; is_new = std::next_permutation(pegs.begin(), pegs.end())) {
    Translation translation(pegs);
    bool fits = !guess || translation.learn(line.guess, *guess);
    for (std::size_t row = 0; fits && row < turns.size(); ++row)
      fits = translation.learn(row_of(line, row), turns[row].guess);
    if (fits) return translation.apply(line.guess);
  }
  return std::nullopt;
}

}  // namespace

std::optional<RatedGuess> look_up(const Position& position, std::optional<Code> guess) {
  if (position.shape != book_shape || position.hard || position.devious) return std::nullopt;
  const std::optional<int> rows_left = rows_left_at(position, position.turns.size());
  bool is_best = true;
  for (const BookLine& line : lines) {
    if (!has_answers(line, position.turns)) continue;
    const std::optional<Code> found = translate(line, position.turns, guess);
    if (!found) continue;
    if (line.depth <= rows_left.value_or(line.depth))
      return RatedGuess{*found, line.total, line.is_proved && is_best};
    is_best = false;
  }
  return std::nullopt;
}

}  // namespace tippstube::mastermind::solver
