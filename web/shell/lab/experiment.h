#pragma once

#include "web/shell/jobs.h"
#include "web/shell/place.h"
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
  Experiment(const Services& services, Summary summary)
      : voice_(services.voice), summary_(summary), calculation_(services.jobs) {}

  // Starts the job unless it is the one last asked for. With none, what is unfinished waits for the next
  // time.
  void follow(const std::optional<Job>& job) {
    if (!job && calculation_.is_running()) calculation_.reset();
    if (job && !calculation_.is_for(*job)) calculation_.start(*job, [this, asked = *job] { finish(asked); });
  }

  const Run* shown() const {
    return run_ && !(calculation_.is_running() && calculation_.progress() > 0) ? &*run_ : nullptr;
  }
  const Run* finished() const { return run_ && !calculation_.is_running() ? &*run_ : nullptr; }

  // Says why there is no run to show.
  void draw_state(ui::Flow& flow, const std::string& id) {
    const Locale& say = flow.ui.say;
    if (!calculation_.is_running())
      return flow.paragraph(say(calculation_.has_failed() ? text::job_failed : text::run_cancelled));
    flow.add(ui::progress(id, say(text::calculating), calculation_.progress(), [this] {
      calculation_.cancel();
      run_.reset();
      voice_.announce(voice_.say(text::run_cancelled));
    }));
  }

  // After a cancel or a failure.
  void forget_if_stopped() {
    if (!run_ && !calculation_.is_running()) calculation_.reset();
  }

 private:
  void finish(const Job& job) {
    run_.reset();
    if (!calculation_.reply()) return voice_.refuse(voice_.say(text::job_failed));
    run_ = Run{job, *calculation_.reply()};
    if (summary_ != nullptr) voice_.announce(summary_(voice_.locale(), *run_));
  }

  Voice& voice_;
  Summary summary_;
  Calculation<Job> calculation_;
  std::optional<Run> run_;
};

}  // namespace tippstube::lab
