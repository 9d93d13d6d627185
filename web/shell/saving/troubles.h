// What can go wrong with a save, in words.
#pragma once

#include "web/shell/saving/stored_section.h"

namespace tippstube {

std::string word_trouble(const Locale& say, const Trouble& trouble);
// "Not saving: …"; empty for none.
std::string word_obstacle(const Locale& say, Obstacle obstacle);
std::string word_refusal(const Locale& say, const SaveRefusal& refusal);

}  // namespace tippstube
