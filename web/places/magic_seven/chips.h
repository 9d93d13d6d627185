#pragma once

#include "core/base/money.h"
#include "web/widgets/ui.h"

namespace tippstube {

// In the colour of the largest chip that the amount holds. It shows `label`, which may be empty.
void draw_chip(ui::Painter& paint, ui::Point centre, float radius, Euros amount, const std::string& label);
// The amount in chips, the largest at the bottom. The top one, whose centre is given, shows the sum.
void draw_stack(ui::Painter& paint, ui::Point centre, float radius, Euros amount);

}  // namespace tippstube
