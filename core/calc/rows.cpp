#include "core/calc/rows.h"

#include "core/base/typed_text.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/input.h"

namespace tippstube::calc {

using namespace mastermind;

Result<Shape, BadCall> read_shape(Arguments arguments) {
  const auto pegs = read_number("pegs", arguments[0], min_pegs, max_pegs);
  if (!pegs) return pegs.refusal();
  const auto colours = read_number("colours", arguments[1], min_colours, max_colours);
  if (!colours) return colours.refusal();
  if (arguments[2] != "unique" && arguments[2] != "repeats")
    return BadCall{"expected unique or repeats, not " + calc::quoted(arguments[2])};
  const Shape shape{*pegs, *colours, arguments[2] == "repeats"};
  if (find_fault({shape})) return BadCall{"unique codes can't have more pegs than colours"};
  return shape;
}

Result<Code, BadCall> read_guess(Shape shape, std::string_view text) {
  using Cause = GuessRefusal::Cause;
  const auto code = read_code(shape, text);
  if (code) return *code;
  const std::string guess = "guess " + calc::quoted(text);
  const Cause cause = code.refusal().cause;
  if (cause == Cause::repeated_colour) return BadCall{guess + " repeats a colour"};
  if (cause == Cause::not_a_colour)
    return BadCall{guess + " holds something that is none of the " + std::to_string(shape.colours) +
                   " colours"};
  return BadCall{guess + (cause == Cause::too_short ? " is too short for " : " is too long for ") +
                 std::to_string(shape.pegs) + " pegs"};
}

Result<Turn, BadCall> read_turn(Shape shape, std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() != 3) return BadCall{"expected GUESS:BLACK:WHITE, not " + calc::quoted(text)};
  const auto guess = read_guess(shape, parts[0]);
  if (!guess) return guess.refusal();
  const auto black = read_number("black pins in " + calc::quoted(text), parts[1], 0, shape.pegs);
  if (!black) return black.refusal();
  const auto white = read_number("white pins in " + calc::quoted(text), parts[2], 0, shape.pegs);
  if (!white) return white.refusal();
  if (*black + *white > shape.pegs) return BadCall{calc::quoted(text) + " has more pins than pegs"};
  return Turn{*guess, {*black, *white}};
}

std::string turn_text(const Turn& turn) {
  return code_text(turn.guess) + ':' + std::to_string(turn.pins.black) + ':' +
         std::to_string(turn.pins.white);
}

BadCall name_conflict(Shape shape, std::span<const Turn> turns) {
  const std::vector<int> rows = conflicting_rows(shape, turns);
  std::string names;
  for (const int row : rows) {
    if (!names.empty()) names += row == rows.back() ? " and " : ", ";
    names += "row " + std::to_string(row + 1) + " (" + turn_text(turns[row]) + ")";
  }
  return {(rows.size() == 1 ? "impossible answer: no code fits " : "contradictory answers: no code fits ") +
          names};
}

}  // namespace tippstube::calc
