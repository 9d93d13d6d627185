// tippstube-calc solve: the total of a Mastermind strategy from a position.
#include "core/mastermind/solver/solve.h"

#include <algorithm>

#include "core/calc/command.h"
#include "core/calc/rows.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;
using solver::Problem;

constexpr std::size_t fixed_arguments = 4;
constexpr std::string_view next_guess_prefix = "then=";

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

}  // namespace

Answer solve(Arguments arguments) {
  const auto problem = read_problem(arguments);
  if (!problem) return problem.refusal();
  const auto solution = solver::solve(*problem, {});
  if (solution) {
    return "candidates=" + std::to_string(solution->candidates) +
           " total=" + std::to_string(solution->total) + " guess=" + code_text(solution->guess);
  }
  if (solution.refusal() == solver::Failure::no_candidates)
    return name_conflict(problem->position.shape, problem->position.turns);
  return BadCall{"too many codes are left to solve this exactly within the memory limit of " +
                 std::to_string(solver::memory_limit_megabytes) + " MB"};
}

}  // namespace tippstube::calc
