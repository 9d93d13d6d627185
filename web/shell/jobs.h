#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/wire.h"
#include "web/shell/platform.h"

namespace tippstube {

class JobSlot;

// Hands the platform's reports to the slot that waits for them.
class Jobs {
 public:
  explicit Jobs(Platform& platform) : platform_(platform) {}

  void progressed(int ticket, double share);
  void finished(int ticket, const std::optional<std::string>& reply);  // no reply: it failed

  // See Platform::think_ahead. Only the one who has asked for it can stop it, with an empty request.
  void think_ahead(const void* asker, const std::string& request);

 private:
  friend class JobSlot;
  Platform& platform_;
  std::vector<JobSlot*> running_;
  int last_ticket_ = 0;
  const void* ahead_for_ = nullptr;
  std::string ahead_;
};

// Room for one job at a time. Starting another, or going out of scope, cancels it.
class JobSlot {
 public:
  using OnEnd = std::function<void(const std::optional<std::string>& reply)>;

  explicit JobSlot(Jobs& jobs) : jobs_(jobs) {}
  ~JobSlot() { cancel(); }
  JobSlot(const JobSlot&) = delete;
  JobSlot& operator=(const JobSlot&) = delete;

  void start(const std::string& request, OnEnd on_end);
  void cancel();
  bool is_running() const { return ticket_ != 0; }
  double progress() const { return progress_; }

 private:
  friend class Jobs;
  Jobs& jobs_;
  int ticket_ = 0;
  double progress_ = 0;
  OnEnd on_end_;
};

// A job's answer, as something that a view can read in every frame.
template <class Job>
class Calculation {
 public:
  explicit Calculation(Jobs& jobs) : slot_(jobs) {}

  void start(const Job& job, std::function<void()> on_end = {}) {
    reset();
    request_ = job_request(job);
    slot_.start(request_, [this, on_end = std::move(on_end)](const std::optional<std::string>& reply) {
      failed_ = !reply;
      if (reply) reply_ = from_wire<typename Job::Reply>(*reply);
      if (on_end) on_end();
    });
  }

  void cancel() { slot_.cancel(); }
  void reset() {
    cancel();
    request_.clear();
    reply_.reset();
    failed_ = false;
  }

  bool is_for(const Job& job) const { return job_request(job) == request_; }
  bool is_running() const { return slot_.is_running(); }
  bool has_failed() const { return failed_; }
  double progress() const { return slot_.progress(); }
  const std::optional<typename Job::Reply>& reply() const { return reply_; }

 private:
  JobSlot slot_;
  std::string request_;
  std::optional<typename Job::Reply> reply_;
  bool failed_ = false;
};

}  // namespace tippstube
