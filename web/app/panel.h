#pragma once

#include <functional>
#include <string>
#include <vector>

#include "web/app/key.h"
#include "web/widgets/flow.h"

namespace tippstube {

// A dialog over the game. What it must remember lives in a shared_ptr that its functions capture.
struct Panel {
  enum class Size { fitted, tall, large };

  Phrase title;
  ui::Content body{};
  std::function<std::vector<ui::Button>()> footer{};  // stays in view while the body scrolls
  Size size = Size::fitted;
  std::string first_focus{};  // by default the Close button
  std::function<bool(const Key&)> key{};
  std::function<void(const std::u32string&)> paste{};  // tidied, and within the input limit
};

struct OpenPanel {
  Panel panel;
  std::string id{};
  std::string opener{};  // gets the focus back
  float body_height = 0;
};

}  // namespace tippstube
