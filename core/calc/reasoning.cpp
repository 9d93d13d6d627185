// tippstube-calc reasoning: counts and times the steps in every position of random games, and makes as many
// puzzles of each level.
#include <algorithm>
#include <chrono>

#include "core/base/chance.h"
#include "core/calc/rows.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/puzzles/puzzle.h"
#include "core/mastermind/reasoning/explain.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;
using Clock = std::chrono::steady_clock;

constexpr int max_games = 100'000;

struct Survey {
  int positions = 0;
  int steps = 0;
  int within_two_rows = 0;
  int suppositions = 0;
  int longest_chain = 0;
  int too_long = 0;
  int puzzles = 0;
  Clock::duration slowest_step{};
  Clock::duration slowest_puzzle{};
};

void survey_position(Shape shape, std::span<const Turn> turns, Survey& survey) {
  ++survey.positions;
  for (Facts known{};;) {
    const auto start = Clock::now();
    const std::optional<Step> step = next_step(shape, turns, known);
    survey.slowest_step = std::max(survey.slowest_step, Clock::now() - start);
    if (!step) return;
    known = known | step->facts;
    ++survey.steps;
    if (step->rows.size() <= 2) ++survey.within_two_rows;
    if (step->rule == Rule::suppose) ++survey.suppositions;
    if (step->rule == Rule::too_long) ++survey.too_long;
    survey.longest_chain = std::max(survey.longest_chain, chain_length(*step));
  }
}

// Until one code is left. A careful player guesses only codes that still fit.
void survey_game(Shape shape, bool is_careful, Generator& generator, Survey& survey) {
  const auto any_code = [&] { return code_at(shape, generator.below(code_count(shape))); };
  const Code secret = any_code();
  std::vector<Turn> turns;
  for (Code guess = any_code();;) {
    turns.push_back({guess, score(secret, guess)});
    survey_position(shape, turns, survey);
    const std::vector<Code> left = list_candidates(shape, turns, code_count(shape));
    if (left.size() == 1) return;
    guess = is_careful ? left[generator.below(static_cast<int>(left.size()))] : any_code();
  }
}

void survey_puzzles(Shape shape, const std::string& seed, Survey& survey) {
  for (int level = 1; level <= max_level; ++level) {
    const auto start = Clock::now();
    if (make_puzzle(shape, level, seed)) ++survey.puzzles;
    survey.slowest_puzzle = std::max(survey.slowest_puzzle, Clock::now() - start);
  }
}

std::string microseconds(Clock::duration time) {
  return std::to_string(std::chrono::duration_cast<std::chrono::microseconds>(time).count());
}

}  // namespace

Answer reasoning(Arguments arguments) {
  if (arguments.size() != 5) return BadCall{"reasoning needs PEGS COLOURS unique|repeats GAMES SEED"};
  const auto shape = read_shape(arguments);
  if (!shape) return shape.refusal();
  const auto games = read_number("games", arguments[3], 1, max_games);
  if (!games) return games.refusal();
  Generator generator = Generator::for_stream(arguments[4], "reasoning");
  Survey survey;
  for (int game = 0; game < *games; ++game) {
    survey_game(*shape, game % 2 == 0, generator, survey);
    survey_puzzles(*shape, std::string(arguments[4]) + std::to_string(game), survey);
  }
  using std::to_string;
  return "positions=" + to_string(survey.positions) + " steps=" + to_string(survey.steps) +
         " within_two_rows=" + to_string(survey.within_two_rows) +
         " suppositions=" + to_string(survey.suppositions) +
         " longest_chain=" + to_string(survey.longest_chain) + " too_long=" + to_string(survey.too_long) +
         " puzzles=" + to_string(survey.puzzles) + " slowest_step_us=" + microseconds(survey.slowest_step) +
         " slowest_puzzle_us=" + microseconds(survey.slowest_puzzle);
}

}  // namespace tippstube::calc
