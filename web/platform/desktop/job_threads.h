#pragma once

#include <atomic>
#include <list>
#include <string>
#include <thread>

#include "web/platform/desktop/mailbox.h"

namespace tippstube {

// A thread for each job.
class JobThreads {
 public:
  explicit JobThreads(Mailbox& mailbox) : mailbox_(mailbox) {}

  void start(int ticket, const std::string& request);
  void cancel(int ticket);

 private:
  struct Worker {
    int ticket = 0;
    std::atomic<bool> is_cancelled = false;
    std::atomic<bool> is_done = false;
    std::thread thread{};

    ~Worker();
  };

  void run(Worker& worker, const std::string& request);

  Mailbox& mailbox_;
  std::list<Worker> workers_;
};

}  // namespace tippstube
