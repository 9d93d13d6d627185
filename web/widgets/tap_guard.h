// A tap belongs to what the player saw. For a moment after something has appeared, vanished or changed its
// meaning under the finger, a tap or Enter there does nothing. What has kept its meaning counts every time.
#pragma once

#include <optional>
#include <vector>

#include "web/widgets/scene.h"

namespace tippstube::ui {

class TapGuard {
 public:
  static constexpr double moment_seconds = 0.55;

  // Each of these takes the scene as it is before the input or the change has its effect.
  bool takes_tap(const Scene& scene, Point position, double touched_at, double now);
  bool takes_enter(Meaning target, double now);
  // Something changes by itself, such as a wheel that stops: no finger has been warned, wherever it is.
  void note_change(const Scene& scene, Meaning enter_target, double now);
  // The units change their size, as for a presentation, but the finger stays where it is.
  void set_zoom(float zoom);
  // Whoever types or moves the focus between two Enters means the second one.
  void note_other_key() { last_enter_.reset(); }

 private:
  struct Sight {
    double time = 0;
    std::optional<Point> finger{};
    std::vector<std::pair<Rect, Meaning>> controls{};
  };

  struct Enter {
    double time = 0;
    Meaning target = 0;
  };

  void remember(const Scene& scene, std::optional<Point> finger, double now);

  float zoom_ = 1;
  std::vector<Sight> sights_;
  std::optional<Enter> last_enter_;
};

}  // namespace tippstube::ui
