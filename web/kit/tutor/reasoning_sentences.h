#pragma once

#include <span>
#include <string>

#include "core/mastermind/reasoning/step.h"
#include "web/text/locale.h"

namespace tippstube::text::reasoning {

// "rows 1 and 2".
std::string row_names(const Locale& say, std::span<const int> numbers);
// "two black pins".
std::string amount_of(const Locale& say, const Plural& things, int count);

// The reason and the conclusion of a step that is no supposition.
std::string sentences_of(const Locale& say, mastermind::Shape shape, std::span<const mastermind::Turn> turns,
                         const mastermind::Step& step);

}  // namespace tippstube::text::reasoning
