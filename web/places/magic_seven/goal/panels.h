// A goal run's dialogs.
#pragma once

#include "core/jobs/goal_job.h"
#include "web/places/magic_seven/tables.h"
#include "web/shell/jobs.h"

namespace tippstube::goal {

using BestPlay = Calculation<magic_seven::GoalJob>;

Panel goal_panel(Tables& tables);
Panel advice_panel(Tables& tables, const BestPlay& best, const ui::Action& announce);
Panel review_panel(const Tables& tables, const BestPlay& best);

// For a finished run: how well it was played, apart from how it ended.
std::string word_verdict(const Locale& say, const magic_seven::GoalRun& run,
                         const magic_seven::CombinedPlay& play);

// Says so if the answer is still missing, and then gives nothing.
const magic_seven::CombinedPlay* await(ui::Flow& flow, const BestPlay& best);

}  // namespace tippstube::goal
