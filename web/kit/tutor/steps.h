// Steps of reasoning on paper.
#pragma once

#include "core/mastermind/reasoning/explain.h"
#include "web/widgets/flow.h"

namespace tippstube {

// Its title, then the deduction, or only where to look.
void draw_step(ui::Flow& flow, mastermind::Shape shape, std::span<const mastermind::Turn> turns,
               const mastermind::Step& step, bool is_open = true);
std::string word_step(const Locale& say, mastermind::Shape shape, std::span<const mastermind::Turn> turns,
                      const mastermind::Step& step, bool is_open = true);

// The first row that the code doesn't fit, and what it would show; empty if it fits all.
std::string word_objection(const Locale& say, std::span<const mastermind::Turn> turns,
                           const mastermind::Code& code);

}  // namespace tippstube
