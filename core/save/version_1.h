// Format version 1 was one document. Its values became the first sections, unchanged.
#pragma once

#include "core/save/sections.h"

namespace tippstube {

// Reads on in a document whose app and version have been read.
Sections sections_of_version_1(Archive& archive);

// Where a value such as "magic-seven.table.balance" stood.
std::string path_in_version_1(const std::string& path);

}  // namespace tippstube
