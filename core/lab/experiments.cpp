#include "core/lab/experiments.h"

#include "core/magic_seven/best_play.h"

namespace tippstube::lab {
namespace {

using namespace magic_seven;

// A control for the part of a job that lies between two shares of it.
JobControl part_of(const JobControl& whole, double from, double to) {
  return {[&whole, from, to](double share) { return whole.report(from + share * (to - from)); }};
}

std::optional<Strategy> strategy_of(System system, const SystemSetup& setup, const JobControl& control) {
  if (system == System::flat) return flat_play(setup.bet, setup.goal);
  if (system == System::martingale) return martingale_play(setup.bet, setup.goal);
  if (system == System::bold) return bold_play(setup.bet.field, setup.goal);
  return best_play(setup.goal, control);
}

}  // namespace

std::optional<SystemResult> try_system(System system, const SystemSetup& setup, std::string_view seed,
                                       const JobControl& control) {
  const auto strategy = strategy_of(system, setup, part_of(control, 0, 0.05));
  if (!strategy) return std::nullopt;
  const auto exact = prospects(*strategy, part_of(control, 0.05, 0.1));
  if (!exact) return std::nullopt;
  SystemResult result{system, strategy->bet(setup.start), (*exact)[setup.start]};
  if (result.exact.spins * setup.attempts > max_spins) return result;

  // A stream for each system, so that its run doesn't depend on what it is compared with.
  const std::string stream = std::string("lab-").append(system_names[static_cast<int>(system)]);
  const auto simulated = simulate(*strategy, setup.start, setup.attempts, Generator::for_stream(seed, stream),
                                  part_of(control, 0.1, 1));
  if (!simulated) return std::nullopt;
  result.simulated = *simulated;
  return result;
}

std::optional<std::vector<SystemResult>> compare_systems(const SystemSetup& setup, std::string_view seed,
                                                         const JobControl& control) {
  const auto count = static_cast<double>(std::count(setup.compares.begin(), setup.compares.end(), true));
  std::vector<SystemResult> results;
  for (const System system : systems) {
    if (!setup.compares[static_cast<int>(system)]) continue;
    const auto done = static_cast<double>(results.size());
    const auto result = try_system(system, setup, seed, part_of(control, done / count, (done + 1) / count));
    if (!result) return std::nullopt;
    results.push_back(*result);
  }
  return results;
}

Opening open_system(System system, const SystemSetup& setup, const JobControl& control) {
  const auto strategy = strategy_of(system, setup, part_of(control, 0, 0.5));
  return strategy ? opening_of(*strategy, setup.start, part_of(control, 0.5, 1)) : Opening{};
}

std::optional<joker::SeriesResult> play_tickets(const TicketSetup& setup, std::string_view seed,
                                                const JobControl& control) {
  return simulate(setup.series(), Generator::for_stream(seed, "lab-tickets"), control);
}

}  // namespace tippstube::lab
