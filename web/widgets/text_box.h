#pragma once

#include <functional>
#include <string>

#include "web/widgets/parts.h"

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
  bool wants_keyboard = false;  // the device's own, on screen
};

void text_box(Ui& ui, Rect rect, const TextBox& spec);

Box digit_key(int digit, const std::function<void(char)>& type);
Box erase_key(Ui& ui, const Action& erase);
// Ten digits as on a phone.
Box keypad(const std::function<void(char)>& type, const Box& left_of_zero, const Box& right_of_zero);

}  // namespace tippstube::ui
