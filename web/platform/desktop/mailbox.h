#pragma once

#include <SDL.h>

#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace tippstube {

class Shell;

// Carries news from any thread to the interface's, and wakes it.
class Mailbox {
 public:
  using Letter = std::function<void(Shell&)>;

  void post(Letter letter) {
    {
      const std::scoped_lock lock(mutex_);
      letters_.push_back(std::move(letter));
    }
    SDL_Event wake{};
    wake.type = SDL_USEREVENT;
    SDL_PushEvent(&wake);
  }

  std::vector<Letter> collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(letters_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<Letter> letters_;
};

}  // namespace tippstube
