#pragma once

#include <SDL.h>

#include <mutex>
#include <utility>
#include <vector>

#include "web/devtools/recording/events.h"

namespace tippstube {

// Carries news from any thread to the interface's, and wakes it.
class Mailbox {
 public:
  void post(Event news) {
    {
      const std::scoped_lock lock(mutex_);
      news_.push_back(std::move(news));
    }
    SDL_Event wake{};
    wake.type = SDL_USEREVENT;
    SDL_PushEvent(&wake);
  }

  std::vector<Event> collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<Event> news_;
};

}  // namespace tippstube
