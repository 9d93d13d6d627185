// Keys for typing a number by touch.
#pragma once

#include <functional>

#include "web/widgets/parts.h"

namespace tippstube::ui {

Box digit_button(int digit, const std::function<void(char)>& type);
Box erase_button(Ui& ui, const Action& erase);
// Ten digits as on a phone.
Box keypad(const std::function<void(char)>& type, const Box& left_of_zero, const Box& right_of_zero);

}  // namespace tippstube::ui
