#pragma once

#include <functional>
#include <string>

#include "web/widgets/ui.h"

namespace tippstube::ui {

// The platform does the editing; this shows the text, the caret and the selection.
struct TextBox {
  std::string id{};
  std::string name{};
  std::string text{};
  std::function<void(const std::string&)> edit{};
  Action press{};  // by default a tap focuses it
  std::string caption{};
  float text_size = 16;
};

void text_box(Ui& ui, Rect rect, const TextBox& spec);

// Ten digits and Backspace as on a phone, with room for one more button at the bottom left.
Rect keypad(Ui& ui, Rect area, const std::function<void(char digit)>& type, Action erase);

}  // namespace tippstube::ui
