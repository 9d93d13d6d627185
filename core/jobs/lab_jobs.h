// The odds lab's jobs. A cancelled one gives an empty reply.
#pragma once

#include "core/jobs/kinds.h"
#include "core/lab/experiments.h"

namespace tippstube {

void carry(auto& wire, TracePoint& point) { wire(point.round, point.value); }

namespace joker {

void carry(auto& wire, Rules& rules) { wire(rules.mode, rules.digits); }
void carry(auto& wire, SeriesResult& result) {
  wire(result.last.rules, result.last.tip, result.last.drawn, result.ledger.tickets_by_matches, result.won);
}

}  // namespace joker

namespace magic_seven {

void carry(auto& wire, Bet& bet) { wire(bet.field, bet.stake); }
void carry(auto& wire, Prospect& prospect) { wire(prospect.chance, prospect.spins, prospect.loss); }
void carry(auto& wire, Landing& landing) { wire(landing.multiple, landing.balance, landing.prospect); }
void carry(auto& wire, OpeningSpin& spin) { wire(spin.bet, spin.landings); }
void carry(auto& wire, Opening& opening) { wire(opening.prospect, opening.spins); }
void carry(auto& wire, Attempts& all) {
  wire(all.count, all.reached, all.spins, all.loss, all.reached_so_far, all.paths);
}

}  // namespace magic_seven

namespace lab {

struct TicketsJob {
  static constexpr JobKind kind = JobKind::tickets;
  using Reply = joker::SeriesResult;
  TicketSetup setup{};
  std::string seed{};

  Reply run(const JobControl& control) const { return play_tickets(setup, seed, control).value_or(Reply{}); }
};

struct SystemsJob {
  static constexpr JobKind kind = JobKind::systems;
  using Reply = std::vector<SystemResult>;
  SystemSetup setup{};
  std::string seed{};

  Reply run(const JobControl& control) const {
    return compare_systems(setup, seed, control).value_or(Reply{});
  }
};

// "What should I bet now?", for 0 < balance < goal.
struct BestBetJob {
  static constexpr JobKind kind = JobKind::best_bet;
  using Reply = SystemResult;
  Euros balance = 0;
  Euros goal = 0;

  Reply run(const JobControl& control) const {
    const SystemSetup setup{.start = balance, .goal = goal, .attempts = 0};
    return try_system(magic_seven::System::optimal, setup, "", control).value_or(Reply{});
  }
};

struct OpeningJob {
  static constexpr JobKind kind = JobKind::opening;
  using Reply = magic_seven::Opening;
  magic_seven::System system = magic_seven::System::flat;
  SystemSetup setup{};

  Reply run(const JobControl& control) const { return open_system(system, setup, control); }
};

void carry(auto& wire, OpeningJob& job) { wire(job.system, job.setup.start, job.setup.goal, job.setup.bet); }
void carry(auto& wire, SystemResult& result) {
  wire(result.system, result.first_bet, result.exact, result.simulated);
}
void carry(auto& wire, TicketsJob& job) {
  wire(job.setup.rules, job.setup.span, job.setup.tickets, job.seed);
}
void carry(auto& wire, SystemsJob& job) {
  wire(job.setup.start, job.setup.goal, job.setup.bet, job.setup.compares, job.setup.attempts, job.seed);
}
void carry(auto& wire, BestBetJob& job) { wire(job.balance, job.goal); }

}  // namespace lab
}  // namespace tippstube
