// For screen readers: what a press changed on screen, such as a hole or a number, where nothing else says so.
// It has a live region of its own, so that the status keeps the last result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/shell/place.h"

namespace tippstube {

class Echo {
 public:
  // Before the press. For a key, no control is pressed.
  void listen(const ui::Scene& scene, const Services& services, const std::string& pressed_id);
  // With the next frame.
  void settle(const ui::Scene& scene, const Services& services);

  const Message& message() const { return message_; }

 private:
  // What is spoken anyway when it changes.
  struct Spoken {
    int status = 0;
    int alert = 0;
    std::size_t panels = 0;
    std::optional<bool> toggle{};
    bool operator==(const Spoken&) const = default;
  };

  Spoken spoken(const ui::Scene& scene, const Services& services) const;

  std::string pressed_id_;
  std::optional<Spoken> spoken_before_;
  std::vector<std::string> texts_before_;
  Message message_;
};

}  // namespace tippstube
