#include "core/mastermind/rules.h"

#include <algorithm>

namespace tippstube::mastermind {
namespace {

int choices_at(Shape shape, int peg) { return shape.repeats ? shape.colours : shape.colours - peg; }

}  // namespace

Preset preset_of(Rules rules) {
  return static_cast<Preset>(std::ranges::find(preset_rules, rules) - preset_rules.begin());
}

std::optional<RulesFault> find_fault(Rules rules) {
  const auto [pegs, colours, repeats] = rules.shape;
  if (pegs < min_pegs || pegs > max_pegs) return RulesFault::pegs;
  if (colours < min_colours || colours > max_colours) return RulesFault::colours;
  if (rules.rows != no_row_limit && (rules.rows < min_rows || rules.rows > max_rows)) return RulesFault::rows;
  if (!repeats && pegs > colours) return RulesFault::more_pegs_than_colours;
  return std::nullopt;
}

Pins score(const Code& code, const Code& guess) {
  std::array<int, max_colours> unclaimed{};
  for (const int colour : code) ++unclaimed[colour];
  int black = 0;
  int shared = 0;
  for (int peg = 0; peg < guess.length; ++peg) {
    if (guess[peg] == code[peg]) ++black;
    if (unclaimed[guess[peg]]-- > 0) ++shared;
  }
  return {black, shared - black};
}

int code_count(Shape shape) {
  int count = 1;
  for (int peg = 0; peg < shape.pegs; ++peg) count *= choices_at(shape, peg);
  return count;
}

Code code_at(Shape shape, int index) {
  std::array<int, max_colours> free{};
  for (int colour = 0; colour < max_colours; ++colour) free[colour] = colour;
  Code code;
  int block = code_count(shape);
  for (int peg = 0; peg < shape.pegs; ++peg) {
    block /= choices_at(shape, peg);
    const int choice = index / block;
    index %= block;
    code.push_back(free[choice]);
    if (!shape.repeats) std::copy(free.begin() + choice + 1, free.end(), free.begin() + choice);
  }
  return code;
}

int index_of(Shape shape, const Code& code) {
  int index = 0;
  for (int peg = 0; peg < shape.pegs; ++peg) {
    const auto taken_below =
        std::count_if(code.begin(), code.begin() + peg, [&](int used) { return used < code[peg]; });
    index = index * choices_at(shape, peg) + code[peg] - (shape.repeats ? 0 : static_cast<int>(taken_below));
  }
  return index;
}

std::string code_text(const Code& code) {
  std::string text;
  for (const int colour : code) text += colour_digit(colour);
  return text;
}

}  // namespace tippstube::mastermind
