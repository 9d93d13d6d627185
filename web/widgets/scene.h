// What a frame leaves behind besides pixels: an accessible twin of each control and text, and what each does.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/widgets/geometry.h"

namespace tippstube::ui {

using Action = std::function<void()>;

// The page's twins.js lists these in the same order.
// clang-format off
enum class Role {
  text, title, heading, button, textbox, image, alert, progress, column_header, row_header, cell,  // leaves
  dialog, scroller, group, navigation, figure, table, row,                                         // containers
  tap_area  // for pointers alone; it gets no twin
};
// clang-format on

struct Twin {
  std::string id{};  // stays the same from frame to frame; texts are numbered for them
  Role role = Role::text;
  std::string name{};
  Rect rect{};
  std::string value{};            // a textbox's text; a progress bar's percentage
  std::optional<bool> pressed{};  // of a toggle or a choice
  bool current = false;           // the place that is shown
  bool draggable = false;
  bool wants_keyboard = false;  // a textbox that has no keypad of the game's own
  bool cut_off = false;         // its text didn't fit, which the tests forbid
  float scroll_offset = 0;
  float content_height = 0;
  int parent = -1;

  bool overflows() const { return role == Role::scroller && content_height > rect.height + 1; }
  bool is_focusable() const { return role == Role::button || role == Role::textbox || overflows(); }
};

// What a press does, as far as the player can tell. Equal meanings may be pressed in quick succession.
using Meaning = std::uint64_t;

struct Node {
  Twin twin{};
  Rect clip{};       // where it can be seen and hit
  float radius = 0;  // of the focus ring
  Action press{};
  std::function<void(const std::string&)> edit{};
  bool tracks_pointer = false;
  Meaning meaning = 0;  // from its id and the scene's subject
  bool is_in_frame = false;

  bool takes_taps() const { return press || tracks_pointer || twin.role == Role::dialog; }
};

struct DragSource {
  Rect rect;
  int payload = 0;
};

struct DropTarget {
  Rect rect;
  std::function<void(int payload)> drop;
};

class Scene {
 public:
  void clear();

  // The reference lasts until the next one is added.
  Node& add(Twin twin, Rect clip);
  // Twins added between these two become its children.
  Node& open(Twin twin, Rect clip);
  Node& close();

  const std::vector<Node>& nodes() const { return nodes_; }
  const Node* find(std::string_view id) const;
  const Node* first(Role role) const;
  const Node* scroller_around(const Node& node) const;

  // The topmost one there.
  const Node* control_at(Point point) const;
  const Node* scroller_at(Point point) const;

  // What the nodes that come next are about: a round of a game, or one dialog. Empty for the frame.
  void set_subject(std::string_view subject, bool is_frame = false);

  std::string cut_off_lettering;  // which the tests forbid
  bool keeps_boxes = false;       // for the inspector
  std::vector<Rect> boxes;
  std::vector<DragSource> drag_sources;
  std::vector<DropTarget> drop_targets;

 private:
  std::vector<Node> nodes_;
  int open_container_ = -1;
  Meaning subject_ = 0;
  bool is_frame_ = false;
};

}  // namespace tippstube::ui
