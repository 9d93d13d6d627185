// tippstube-calc hints: how a player fares who takes every hint, over all codes.
#include "core/calc/rows.h"
#include "core/calc/tree_file.h"
#include "core/mastermind/solver/engine.h"
#include "core/mastermind/solver/fitting.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;
using solver::Codes;
using solver::Play;

class Follower {
 public:
  explicit Follower(const JobControl& control) : control_(control) {}

  Play play(const Position& position, Codes codes) {
    const JobControl from_now{control_.report, seconds_from_now(control_)};
    const RatedGuess best = engine_.hint(position, suitable_budget, from_now).best;
    const bool is_proved = best.exact || shortcut_at(position, position.turns.size()) != Shortcut::none;
    if (!is_proved) ++unproved_;
    return solver::Fork(position.shape, codes, solver::pack(best.guess)).follow([&](Codes group) {
      Position next = position;
      next.turns.push_back({best.guess, score(solver::unpack(position.shape, group.front()), best.guess)});
      return play(next, group);
    });
  }

  int unproved() const { return unproved_; }

 private:
  const JobControl& control_;
  Engine engine_;
  int unproved_ = 0;
};

}  // namespace

Answer hints(Arguments arguments, const Outside& outside) {
  if (arguments.size() < 3 || arguments.size() > 4)
    return BadCall{"hints needs PEGS COLOURS unique|repeats [FILE]"};
  const auto shape = read_shape(arguments);
  if (!shape) return shape.refusal();
  const TreeFile tree(arguments.size() > 3 ? arguments[3] : "", outside);
  if (const std::optional<BadCall> fault = tree.check()) return *fault;
  solver::Watch watch(outside.control);
  Follower follower(outside.control);
  const Play play = follower.play({*shape}, solver::fitting_codes(*shape, {}, watch));
  if (const std::optional<BadCall> fault = tree.write({*shape}, play)) return *fault;
  return "candidates=" + std::to_string(code_count(*shape)) + " total=" + std::to_string(play.total) +
         " depth=" + std::to_string(play.depth) + " unproved=" + std::to_string(follower.unproved());
}

}  // namespace tippstube::calc
