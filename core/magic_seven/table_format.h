// The saved form of a table and of a goal run.
#pragma once

#include "core/magic_seven/goal_run.h"
#include "core/save/archive.h"

namespace tippstube::magic_seven {

// Without its statistics.
void describe_table(Archive& archive, Table& table);
// Version 1 has the recent spins in here too.
void describe_statistics(Archive& archive, Statistics& statistics);
// At the top of the section, as records.
void describe_spins(Archive& archive, const char* key, std::vector<Spin>& recent, std::int64_t spins);
void describe_run(Archive& archive, std::optional<GoalRun>& run);

// "e:10 1:5 > 7+3".
std::string round_text(const Round& round);

}  // namespace tippstube::magic_seven
