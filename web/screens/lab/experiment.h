#pragma once

#include "web/app/session.h"
#include "web/text/lab.h"

namespace tippstube::lab {

// A job that follows the set-up. Its last run stays in view until the next one ends or turns out to be slow,
// so that quick ones don't make the page flash.
template <class Job>
class Experiment {
 public:
  struct Run {
    Job job;
    typename Job::Reply reply;
  };
  using Summary = std::string (*)(const Locale&, const Run&);

  // `summary` words a finished run for the status.
  Experiment(Session& session, Summary summary)
      : session_(session), summary_(summary), calculation_(session.jobs) {}

  // Gives the run to show, if there is one.
  const Run* follow(const Job& job) {
    if (!calculation_.is_for(job)) calculation_.start(job, [this, job] { finish(job); });
    if (calculation_.is_running() && calculation_.progress() > 0) run_.reset();
    return run_ ? &*run_ : nullptr;
  }

  const Run* finished() const { return run_ && !calculation_.is_running() ? &*run_ : nullptr; }

  // Says why there is no run to show.
  void draw_state(ui::Flow& flow, const std::string& id) {
    const Locale& say = flow.ui.say;
    if (!calculation_.is_running())
      return flow.paragraph(say(calculation_.has_failed() ? text::job_failed : text::run_cancelled));
    flow.progress(id, say(text::calculating), calculation_.progress(), [this] {
      calculation_.cancel();
      session_.announce(session_.say(text::run_cancelled));
    });
  }

  // After a cancel or a failure.
  void retry_if_stopped() {
    if (!run_ && !calculation_.is_running()) calculation_.reset();
  }

 private:
  void finish(const Job& job) {
    run_.reset();
    if (!calculation_.reply()) return session_.refuse(session_.say(text::job_failed));
    run_ = Run{job, *calculation_.reply()};
    if (summary_ != nullptr) session_.announce(summary_(session_.locale(), *run_));
  }

  Session& session_;
  Summary summary_;
  Calculation<Job> calculation_;
  std::optional<Run> run_;
};

}  // namespace tippstube::lab
