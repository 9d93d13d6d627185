#include "core/jobs/run.h"

#include "core/jobs/coach_jobs.h"
#include "core/jobs/goal_job.h"
#include "core/jobs/lab_jobs.h"
#include "core/jobs/puzzle_jobs.h"

namespace tippstube {
namespace {

// Inlined, all jobs would make one function, which WebKit takes many seconds to compile while the job waits.
template <class Job>
[[gnu::noinline]] std::string answer(std::string_view request, const JobControl& control, auto&... engine) {
  const std::string_view after_kind = request.substr(request.find(' ') + 1);
  return to_wire(from_wire<Job>(after_kind).run(control, engine...));
}

}  // namespace

std::string run_job(std::string_view request, const JobControl& control, mastermind::Engine& engine) {
  switch (from_wire<JobKind>(request)) {
    case JobKind::hint:
      return answer<mastermind::HintJob>(request, control, engine);
    case JobKind::review:
      return answer<mastermind::ReviewJob>(request, control, engine);
    case JobKind::rank:
      return answer<mastermind::RankJob>(request, control, engine);
    case JobKind::ahead:
      return answer<mastermind::AheadJob>(request, control, engine);
    case JobKind::tickets:
      return answer<lab::TicketsJob>(request, control);
    case JobKind::systems:
      return answer<lab::SystemsJob>(request, control);
    case JobKind::best_bet:
      return answer<lab::BestBetJob>(request, control);
    case JobKind::opening:
      return answer<lab::OpeningJob>(request, control);
    case JobKind::goal:
      return answer<magic_seven::GoalJob>(request, control);
    case JobKind::puzzles:
      return answer<mastermind::PuzzlesJob>(request, control);
    case JobKind::weighed_puzzle:
      return answer<mastermind::WeighedPuzzleJob>(request, control);
    case JobKind::exercise:
      return answer<mastermind::ExerciseJob>(request, control);
    case JobKind::quiz:
      return answer<mastermind::QuizJob>(request, control);
  }
  return {};
}

}  // namespace tippstube
