// tippstube-calc solve: the total of a Mastermind strategy from a position.
#include "core/mastermind/solver/solve.h"

#include <algorithm>

#include "core/calc/command.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/input.h"
#include "core/typed_text.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;
using solver::Problem;

constexpr std::size_t fixed_arguments = 4;
constexpr std::string_view next_guess_prefix = "then=";

Result<Shape, BadCall> read_shape(Arguments arguments) {
  const auto pegs = read_number("pegs", arguments[0], min_pegs, max_pegs);
  if (!pegs) return pegs.refusal();
  const auto colours = read_number("colours", arguments[1], min_colours, max_colours);
  if (!colours) return colours.refusal();
  if (arguments[2] != "unique" && arguments[2] != "repeats")
    return BadCall{"expected unique or repeats, not " + quoted(arguments[2])};
  const Shape shape{*pegs, *colours, arguments[2] == "repeats"};
  if (find_fault({shape})) return BadCall{"unique codes can't have more pegs than colours"};
  return shape;
}

Result<Code, BadCall> read_guess(Shape shape, std::string_view text) {
  using Cause = GuessRefusal::Cause;
  const auto code = read_code(shape, text);
  if (code) return *code;
  const std::string guess = "guess " + quoted(text);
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
  if (parts.size() != 3) return BadCall{"expected GUESS:BLACK:WHITE or then=GUESS, not " + quoted(text)};
  const auto guess = read_guess(shape, parts[0]);
  if (!guess) return guess.refusal();
  const auto black = read_number("black pins in " + quoted(text), parts[1], 0, shape.pegs);
  if (!black) return black.refusal();
  const auto white = read_number("white pins in " + quoted(text), parts[2], 0, shape.pegs);
  if (!white) return white.refusal();
  if (*black + *white > shape.pegs) return BadCall{quoted(text) + " has more pins than pegs"};
  return Turn{*guess, {*black, *white}};
}

Result<Problem, BadCall> read_problem(Arguments arguments) {
  if (arguments.size() < fixed_arguments)
    return BadCall{"solve needs PEGS COLOURS unique|repeats optimal|knuth"};
  const auto shape = read_shape(arguments);
  if (!shape) return shape.refusal();
  if (arguments[3] != "optimal" && arguments[3] != "knuth")
    return BadCall{"expected the strategy optimal or knuth, not " + quoted(arguments[3])};
  Problem problem{{*shape}, arguments[3] == "knuth" ? solver::Strategy::knuth : solver::Strategy::optimal};
  for (const std::string_view argument : arguments.subspan(fixed_arguments)) {
    if (problem.next_guess)
      return BadCall{"then=GUESS must come last, but " + quoted(argument) + " follows it"};
    if (argument.starts_with(next_guess_prefix)) {
      const auto guess = read_guess(*shape, argument.substr(next_guess_prefix.size()));
      if (!guess) return guess.refusal();
      problem.next_guess = *guess;
    } else {
      const auto turn = read_turn(*shape, argument);
      if (!turn) return turn.refusal();
      problem.position.turns.push_back(*turn);
    }
  }
  return problem;
}

BadCall name_conflict(const Position& position) {
  const std::vector<int> rows = conflicting_rows(position.shape, position.turns);
  std::string names;
  for (const int row : rows) {
    const auto& [guess, pins] = position.turns[row];
    if (!names.empty()) names += row == rows.back() ? " and " : ", ";
    names += "row " + std::to_string(row + 1) + " (" + code_text(guess) + ":" + std::to_string(pins.black) +
             ":" + std::to_string(pins.white) + ")";
  }
  return {(rows.size() == 1 ? "impossible answer: no code fits " : "contradictory answers: no code fits ") +
          names};
}

}  // namespace

Answer solve(Arguments arguments) {
  const auto problem = read_problem(arguments);
  if (!problem) return problem.refusal();
  const auto solution = solver::solve(*problem, {});
  if (solution) {
    return "candidates=" + std::to_string(solution->candidates) +
           " total=" + std::to_string(solution->total) + " guess=" + code_text(solution->guess);
  }
  if (solution.refusal() == solver::Failure::no_candidates) return name_conflict(problem->position);
  return BadCall{"too many codes are left to solve this exactly within the memory limit of " +
                 std::to_string(solver::memory_limit_megabytes) + " MB"};
}

}  // namespace tippstube::calc
