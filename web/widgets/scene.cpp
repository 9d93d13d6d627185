#include "web/widgets/scene.h"

#include <algorithm>

#include "core/base/chance.h"

namespace tippstube::ui {
namespace {

template <class Matches>
const Node* last_at(const std::vector<Node>& nodes, Point point, Matches matches) {
  const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node& node) {
    return matches(node) && node.twin.rect.contains(point) && node.clip.contains(point);
  });
  return found == nodes.rend() ? nullptr : &*found;
}

}  // namespace

void Scene::clear() {
  nodes_.clear();
  drag_sources.clear();
  drop_targets.clear();
  cut_off_lettering.clear();
  boxes.clear();
  open_container_ = -1;
  subject_ = 0;
}

void Scene::set_subject(std::string_view subject, bool is_frame) {
  subject_ = subject.empty() ? 0 : hash_text(subject);
  is_frame_ = is_frame;
}

Node& Scene::add(Twin twin, Rect clip) {
  twin.parent = open_container_;
  if (twin.id.empty()) {
    // Numbered within the parent, so that a change elsewhere doesn't rebuild the page's elements here.
    const std::string_view parent = twin.parent < 0 ? std::string_view() : nodes_[twin.parent].twin.id;
    twin.id.append(parent).append("/").append(std::to_string(std::ssize(nodes_) - twin.parent));
  }
  const Meaning meaning = hash_text(twin.id, subject_ + 1);
  return nodes_.emplace_back(Node{
      .twin = std::move(twin), .clip = clip, .meaning = meaning, .is_in_frame = subject_ == 0 || is_frame_});
}

Node& Scene::open(Twin twin, Rect clip) {
  Node& container = add(std::move(twin), clip);
  open_container_ = static_cast<int>(nodes_.size()) - 1;
  return container;
}

Node& Scene::close() {
  Node& container = nodes_[open_container_];
  open_container_ = container.twin.parent;
  return container;
}

const Node* Scene::find(std::string_view id) const {
  const auto found = std::ranges::find_if(nodes_, [&](const Node& node) { return node.twin.id == id; });
  return found == nodes_.end() ? nullptr : &*found;
}

const Node* Scene::first(Role role) const {
  const auto found = std::ranges::find_if(nodes_, [&](const Node& node) { return node.twin.role == role; });
  return found == nodes_.end() ? nullptr : &*found;
}

const Node* Scene::scroller_around(const Node& node) const {
  for (int at = node.twin.parent; at >= 0; at = nodes_[at].twin.parent) {
    if (nodes_[at].twin.role == Role::scroller) return &nodes_[at];
  }
  return nullptr;
}

const Node* Scene::control_at(Point point) const {
  return last_at(nodes_, point, [](const Node& node) { return node.takes_taps(); });
}

const Node* Scene::scroller_at(Point point) const {
  return last_at(nodes_, point, [](const Node& node) { return node.twin.overflows(); });
}

}  // namespace tippstube::ui
