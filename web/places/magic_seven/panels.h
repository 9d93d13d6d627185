#pragma once

#include "core/magic_seven/table.h"
#include "web/shell/dialogs.h"

namespace tippstube {

Panel magic_seven_help();
void draw_field_table(ui::Flow& flow);
void draw_wheel_statistics(ui::Flow& flow, const magic_seven::Table& table);

}  // namespace tippstube
