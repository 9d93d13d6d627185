#include "web/platform/desktop/job_threads.h"

#include <algorithm>
#include <chrono>

#include "core/jobs/run.h"
#include "web/devtools/recording/recording.h"

namespace tippstube {

JobThreads::Worker::~Worker() {
  is_cancelled = true;
  if (thread.joinable()) thread.join();
}

void JobThreads::start(int ticket, const std::string& request) {
  cancel(ahead_ticket);
  workers_.remove_if([](const Worker& worker) { return worker.is_done || worker.is_cancelled; });
  const bool is_alone = workers_.empty();
  Worker& worker = workers_.emplace_back();
  worker.ticket = ticket;
  worker.thread = std::thread(&JobThreads::run, this, std::ref(worker), request, is_alone);
}

void JobThreads::think_ahead(const std::string& request) {
  request.empty() ? cancel(ahead_ticket) : start(ahead_ticket, request);
}

void JobThreads::cancel(int ticket) {
  for (Worker& worker : workers_) {
    if (worker.ticket == ticket) worker.is_cancelled = true;
  }
}

void JobThreads::run(Worker& worker, const std::string& request, bool is_alone) {
  constexpr double seconds_between_reports = 0.08;
  const auto start = std::chrono::steady_clock::now();
  const auto seconds = [start] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const int ticket = worker.ticket;
  double reported = 0;
  const auto report = [&](double share) {
    if (ticket != ahead_ticket && seconds() - reported >= seconds_between_reports) {
      reported = seconds();
      mailbox_.post(event::Progress{ticket, std::clamp(share, 0.0, 1.0)});
    }
    return !worker.is_cancelled;
  };
  const JobControl control{report, seconds};
  mastermind::Engine spare;
  const std::string reply = run_job(request, control, is_alone ? engine_ : spare);
  worker.is_done = true;
  if (ticket != ahead_ticket && !worker.is_cancelled)
    mailbox_.post(event::Reply{ticket, seal_of(request, reply), reply});
}

}  // namespace tippstube
