// The player's own spins against the expected frequencies.
#include "core/lab/sampling.h"
#include "core/magic_seven/input.h"
#include "web/kit/lab/phrases.h"
#include "web/kit/wheel/phrases.h"
#include "web/kit/wheel/workings.h"
#include "web/kit/working/working.h"
#include "web/places/magic_seven/lab/phrases.h"
#include "web/places/magic_seven/lab/wheel_lab.h"
#include "web/shell/router.h"
#include "web/text/figures.h"

namespace tippstube::lab {
namespace {

using namespace ui;
using namespace magic_seven;

void draw_frequencies(Flow& flow, const Statistics& statistics) {
  const Locale& say = flow.ui.say;
  BarChart counts{.id = "lab-frequencies",
                  .name = say(text::your_spins),
                  .category_label = say(text::outcome),
                  .y = {say(text::spins), [&](double count) { return word_mean(say, count); }},
                  .bars = {say(text::seen)},
                  .marks = {say(text::expected)}};
  flow.heading(counts.name);
  if (statistics.spins() == 0) return flow.note(say(text::no_spins_yet));
  for (const Outcome outcome : outcomes) {
    counts.categories.push_back(outcome_text(outcome));
    counts.bars.values.push_back(static_cast<double>(statistics.spins_by_outcome[outcome.index()]));
    counts.marks.values.push_back(static_cast<double>(statistics.spins()) * outcome.weight() / total_weight);
  }
  chart(flow, counts);
}

void draw_nothing_is_due(Flow& flow, const Statistics& statistics) {
  const Locale& say = flow.ui.say;
  flow.heading(say(text::due_question));
  flow.paragraph(say(text::never_due));
  const Absence absence = longest_absence(statistics.recent);
  if (absence.spins > 1)
    flow.paragraph(
        say(text::absent_number, {absence.number, absence.spins, say.fraction({1, magic_number})}));
}

}  // namespace

void draw_spins_page(Flow& flow, WheelLab& lab) {
  const Statistics& statistics = lab.table.statistics;
  const auto frequencies = [&](Flow& left) {
    draw_frequencies(left, statistics);
    working::offer(left, working::opening(lab.services, working::of_outcomes()));
  };
  const auto fallacy = [&](Flow& right) {
    draw_nothing_is_due(right, statistics);
    right.buttons({{"fallacy-lesson", right.ui.say(text::try_the_lesson), [&router = lab.services.router] {
                      router.follow({{"lesson", "3"}});
                      router.go("class");
                    }}});
  };
  side_by_side(flow, frequencies, fallacy, 0.66F);
}

}  // namespace tippstube::lab
