// Joker's parts of a link.
#pragma once

#include "core/base/link_reader.h"
#include "core/joker/rules.h"

namespace tippstube::joker {

// What the link doesn't name stays as it is.
Rules read_rules(LinkReader& link, Rules rules);
Query parts_of(Rules rules);

// By the link's rules.
Draws read_draws(const Query& link, std::string_view draws);

}  // namespace tippstube::joker
