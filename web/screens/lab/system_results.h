// The charts and tables of a comparison of systems.
#pragma once

#include "web/screens/lab/pages.h"

namespace tippstube::lab {

void draw_system_charts(ui::Flow& flow, Lab& lab, const SystemsRun& run);
void draw_exact_figures(ui::Flow& flow, const SystemsRun& run);
void draw_simulated_figures(ui::Flow& flow, const SystemsRun& run);

}  // namespace tippstube::lab
