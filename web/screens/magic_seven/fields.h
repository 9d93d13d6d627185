#pragma once

#include <functional>
#include <optional>

#include "core/magic_seven/table.h"
#include "web/widgets/ui.h"

namespace tippstube {

inline constexpr int field_rows = 5;

// Shows the table's bets, or after a spin which fields won.
void draw_fields(ui::Ui& ui, ui::Rect area, float between, const magic_seven::Table& table,
                 const std::function<void(magic_seven::Field)>& bet);

// The field that is pointed at or has the focus.
std::optional<magic_seven::Field> field_with_attention(const ui::Ui& ui);

void draw_chip(ui::Ui& ui, ui::Point centre, float radius, const std::string& value);

}  // namespace tippstube
