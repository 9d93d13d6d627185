// tippstube-calc reach, simulate and tickets: the odds lab's calculations.
#include <cstdio>

#include "core/base/language.h"
#include "core/base/typed_text.h"
#include "core/calc/command.h"
#include "core/lab/experiments.h"
#include "core/magic_seven/combined.h"
#include "core/magic_seven/input.h"

namespace tippstube::calc {
namespace {

using lab::Quantity;
using magic_seven::System;

struct SystemCall {
  System system = System::flat;
  lab::SystemSetup setup{};
};

Result<int, BadCall> read_quantity(const std::string& name, Quantity quantity, std::string_view text) {
  const lab::Limits limits = lab::limits_of(quantity);
  return read_number(name, text, static_cast<int>(limits.least), static_cast<int>(limits.most));
}

// The words after the system's name.
Result<magic_seven::Bet, BadCall> read_bet(System system, Arguments words) {
  if (system == System::optimal) {
    if (!words.empty()) return BadCall{"optimal takes no field or stake"};
    return magic_seven::Bet{};
  }
  if (system == System::bold && words.size() != 1) return BadCall{"bold needs FIELD, and takes no stake"};
  if (system != System::bold && words.size() != 2) return BadCall{"flat and martingale need FIELD STAKE"};
  const auto field = magic_seven::read_field(words[0]);
  if (!field)
    return BadCall{"the field must be one of 1-7, s, m, b, g, y, r, l, u, o, e, not " +
                   calc::quoted(words[0])};
  if (system == System::bold) return magic_seven::Bet{*field};
  const auto stake = read_quantity("the stake", Quantity::stake, words[1]);
  if (!stake) return stake.refusal();
  return magic_seven::Bet{*field, *stake};
}

Result<lab::SystemSetup, BadCall> read_start_and_goal(Arguments arguments) {
  if (arguments.size() < 3) return BadCall{"expected START GOAL and a system"};
  const auto goal = read_quantity("the goal", Quantity::goal, arguments[1]);
  if (!goal) return goal.refusal();
  const auto start = read_quantity("the start", Quantity::start, arguments[0]);
  if (!start) return start.refusal();
  if (*start >= *goal) return BadCall{"the start must be below the goal of " + std::to_string(*goal)};
  return lab::SystemSetup{.start = *start, .goal = *goal, .attempts = 0};
}

Result<SystemCall, BadCall> read_system_call(Arguments arguments) {
  const auto setup = read_start_and_goal(arguments);
  if (!setup) return setup.refusal();
  const auto system = named<System>(magic_seven::system_names, arguments[2]);
  if (!system)
    return BadCall{"expected optimal, flat, martingale or bold, not " + calc::quoted(arguments[2])};
  const auto bet = read_bet(*system, arguments.subspan(3));
  if (!bet) return bet.refusal();
  return SystemCall{*system, {.start = setup->start, .goal = setup->goal, .bet = *bet, .attempts = 0}};
}

Answer reach_combined(Arguments arguments) {
  const auto setup = read_start_and_goal(arguments);
  if (!setup) return setup.refusal();
  if (arguments.size() > 3) return BadCall{"combined takes no field or stake"};
  const magic_seven::CombinedPlay play = *magic_seven::best_combined_play(setup->goal);
  std::array<char, 64> chance{};
  std::snprintf(chance.data(), chance.size(), "probability=%.12f bets=", play.chances[setup->start]);
  std::string line = chance.data();
  for (const magic_seven::Bet bet : play.bets[setup->start])
    line += std::string{rule_of(bet.field).key, ':'} + std::to_string(bet.stake) + ',';
  line.pop_back();
  return line + (play.is_complete ? " exact=yes" : " exact=no");
}

}  // namespace

Answer reach(Arguments arguments) {
  if (arguments.size() >= 3 && arguments[2] == "combined") return reach_combined(arguments);
  const auto call = read_system_call(arguments);
  if (!call) return call.refusal();
  const lab::SystemResult result = *try_system(call->system, call->setup, "");
  std::array<char, 128> line{};
  std::snprintf(line.data(), line.size(), "probability=%.12f spins=%.6f loss=%.6f field=%c stake=%d",
                result.exact.chance, result.exact.spins, result.exact.loss,
                rule_of(result.first_bet.field).key, static_cast<int>(result.first_bet.stake));
  return std::string(line.data());
}

Answer simulate(Arguments arguments) {
  if (arguments.size() < 2) return BadCall{"simulate needs SEED ATTEMPTS, then what reach needs"};
  const auto attempts = read_quantity("attempts", Quantity::attempts, arguments[1]);
  if (!attempts) return attempts.refusal();
  const auto call = read_system_call(arguments.subspan(2));
  if (!call) return call.refusal();
  lab::SystemSetup setup = call->setup;
  setup.attempts = *attempts;
  const magic_seven::Attempts all = try_system(call->system, setup, arguments[0])->simulated;
  if (all.count == 0)
    return BadCall{"these attempts would take more than the limit of " + std::to_string(lab::max_spins) +
                   " spins"};
  return "reached=" + std::to_string(all.reached) + " spins=" + std::to_string(all.spins) +
         " loss=" + std::to_string(all.loss);
}

Answer tickets(Arguments arguments) {
  if (arguments.size() != 4) return BadCall{"tickets needs SEED COUNT MODE DIGITS"};
  const auto count = read_quantity("the count", Quantity::tickets, arguments[1]);
  if (!count) return count.refusal();
  const auto mode = named<joker::Mode>(joker::mode_names, arguments[2]);
  if (!mode) return BadCall{"expected exact, left or right, not " + calc::quoted(arguments[2])};
  const std::int64_t digits = digits_value(arguments[3]).value_or(0);
  if (!joker::is_valid_length(digits))
    return BadCall{"expected 4 or 6 digits, not " + calc::quoted(arguments[3])};
  const lab::TicketSetup setup{{*mode, static_cast<int>(digits)}, lab::TicketSetup::Span::counted, *count};
  const joker::Ledger ledger = play_tickets(setup, arguments[0])->ledger;
  return "spent_cents=" + std::to_string(ledger.spent()) + " won_cents=" + std::to_string(ledger.won());
}

}  // namespace tippstube::calc
