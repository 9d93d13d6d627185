#pragma once

#include <atomic>
#include <list>
#include <string>
#include <thread>

#include "core/mastermind/solver/engine.h"
#include "web/platform/desktop/mailbox.h"

namespace tippstube {

// A thread for each job. One that runs alone gets the engine that remembers.
class JobThreads {
 public:
  explicit JobThreads(Mailbox& mailbox) : mailbox_(mailbox) {}

  void start(int ticket, const std::string& request);
  void cancel(int ticket);
  void think_ahead(const std::string& request);

 private:
  static constexpr int ahead_ticket = 0;

  struct Worker {
    int ticket = 0;
    std::atomic<bool> is_cancelled = false;
    std::atomic<bool> is_done = false;
    std::thread thread{};

    ~Worker();
  };

  void run(Worker& worker, const std::string& request, bool is_alone);

  Mailbox& mailbox_;
  mastermind::Engine engine_;
  std::list<Worker> workers_;
};

}  // namespace tippstube
