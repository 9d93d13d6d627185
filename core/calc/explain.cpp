// tippstube-calc explain and puzzle.
#include "core/mastermind/reasoning/explain.h"

#include "core/calc/rows.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/game.h"
#include "core/mastermind/puzzles/puzzle.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;

constexpr std::size_t shape_arguments = 3;

void append(std::string& list, char separator, const std::string& item) {
  if (!list.empty()) list += separator;
  list += item;
}

std::string line_of(const Step& step) {
  std::string rows;
  for (const int row : step.rows) append(rows, ',', std::to_string(row + 1));
  std::string facts;
  for (const Fact fact : list_facts(step.facts)) append(facts, ',', fact_text(fact));
  return "level=" + std::to_string(level_of(step.rule)) +
         " rule=" + std::string(rule_names[static_cast<int>(step.rule)]) + " rows=" + rows +
         " facts=" + facts + (step.chain.empty() ? "" : " chain=" + std::to_string(chain_length(step)));
}

}  // namespace

Answer explain(Arguments arguments) {
  if (arguments.size() < shape_arguments)
    return BadCall{"explain needs PEGS COLOURS unique|repeats GUESS:BLACK:WHITE ..."};
  const auto shape = read_shape(arguments);
  if (!shape) return shape.refusal();
  if (arguments.size() > shape_arguments + max_turns)
    return BadCall{"a game has at most " + std::to_string(max_turns) + " rows"};
  std::vector<Turn> turns;
  for (const std::string_view argument : arguments.subspan(shape_arguments)) {
    const auto turn = read_turn(*shape, argument);
    if (!turn) return turn.refusal();
    turns.push_back(*turn);
  }
  if (list_candidates(*shape, turns, 1).empty()) return name_conflict(*shape, turns);
  std::string lines;
  for (const Step& step : mastermind::explain(*shape, turns)) append(lines, '\n', line_of(step));
  return lines;
}

Answer puzzle(Arguments arguments) {
  if (arguments.size() != shape_arguments + 2)
    return BadCall{"puzzle needs PEGS COLOURS unique|repeats LEVEL SEED"};
  const auto shape = read_shape(arguments);
  if (!shape) return shape.refusal();
  const auto level = read_number("level", arguments[shape_arguments], 1, max_level);
  if (!level) return level.refusal();
  const std::optional<Puzzle> found = make_puzzle(*shape, *level, arguments.back());
  if (!found) return BadCall{"found no puzzle of level " + std::to_string(*level) + " for this shape"};
  std::string rows;
  for (const auto& [guess, pins] : found->turns)
    append(rows, ',', code_text(guess) + ':' + std::to_string(pins.black) + ':' + std::to_string(pins.white));
  return "rows=" + rows + " code=" + code_text(found->code) + " level=" + std::to_string(found->level);
}

}  // namespace tippstube::calc
