#include "web/widgets/tap_guard.h"

#include <algorithm>
#include <utility>

namespace tippstube::ui {
namespace {

constexpr float finger_reach = 32;  // how far the second tap of a double tap strays
constexpr std::size_t most_sights = 4;

Meaning meaning_at(const std::vector<std::pair<Rect, Meaning>>& controls, Point position) {
  const auto top = std::find_if(controls.rbegin(), controls.rend(),
                                [&](const auto& control) { return control.first.contains(position); });
  return top == controls.rend() ? 0 : top->second;
}

}  // namespace

void TapGuard::remember(const Scene& scene, std::optional<Point> finger, double now) {
  if (sights_.size() == most_sights) sights_.erase(sights_.begin());
  Sight& sight = sights_.emplace_back(Sight{now, finger});
  for (const Node& node : scene.nodes()) {
    if (node.takes_taps()) sight.controls.emplace_back(node.twin.rect.intersection(node.clip), node.meaning);
  }
}

bool TapGuard::takes_tap(const Scene& scene, Point position, double touched_at, double now) {
  const Node* control = scene.control_at(position);
  const Meaning meaning = control != nullptr ? control->meaning : 0;
  const auto surprises = [&](const Sight& sight) {
    const bool is_near =
        !sight.finger || Rect::around(*sight.finger, 2 * finger_reach, 2 * finger_reach).contains(position);
    return touched_at - sight.time < moment_seconds && is_near &&
           meaning_at(sight.controls, position) != meaning;
  };
  if (std::ranges::any_of(sights_, surprises)) return false;
  remember(scene, position, now);
  last_enter_.reset();
  return true;
}

void TapGuard::set_zoom(float zoom) {
  if (zoom == zoom_) return;
  const float factor = std::exchange(zoom_, zoom) / zoom;
  for (Sight& sight : sights_) {
    if (sight.finger) sight.finger = Point{sight.finger->x * factor, sight.finger->y * factor};
    for (auto& [rect, meaning] : sight.controls)
      rect = {rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
  }
}

bool TapGuard::takes_enter(Meaning target, double now) {
  if (last_enter_ && now - last_enter_->time < moment_seconds && last_enter_->target != target) return false;
  last_enter_ = {now, target};
  return true;
}

void TapGuard::note_change(const Scene& scene, Meaning enter_target, double now) {
  remember(scene, std::nullopt, now);
  last_enter_ = {now, enter_target};
}

}  // namespace tippstube::ui
