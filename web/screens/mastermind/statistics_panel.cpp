#include "web/screens/mastermind/panels.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/mastermind.h"
#include "web/widgets/chart.h"

namespace tippstube {
namespace {

using namespace mastermind;

constexpr int least_bars = 8;

void draw_tally(ui::Flow& flow, const Tally& tally) {
  const Locale& say = flow.ui.say;
  flow.facts({{say(text::played), say.number(tally.played())},
              {say(text::games_won), say.number(tally.won())},
              {say(text::streak), say.number(tally.streak)},
              {say(text::best_streak), say.number(tally.best_streak)}});
  if (tally.played() == 0) return flow.note(say(text::nothing_played));
  const int all = static_cast<int>(tally.unaided.size());
  int bars = all;
  while (bars > least_bars && tally.unaided[bars - 1] + tally.hinted[bars - 1] == 0) --bars;
  ui::BarChart spread{.id = "spread",
                      .name = say(text::guesses_needed),
                      .category_label = say(text::guesses_needed),
                      .y = {say(text::games)},
                      .bars = {say(text::unaided)},
                      .stacked = {say(text::hinted)}};
  for (int i = 0; i < bars; ++i) {
    spread.categories.push_back(say.number(i + 1) + (i + 1 == all ? "+" : ""));
    spread.bars.values.push_back(static_cast<double>(tally.unaided[i]));
    spread.stacked.values.push_back(static_cast<double>(tally.hinted[i]));
  }
  chart(flow, spread);
}

}  // namespace

ui::Button mastermind_statistics_button(Session& session) {
  const auto preset =
      std::make_shared<int>(static_cast<int>(preset_of(session.profile().mastermind.free.rules)));
  const auto body = [&session, preset](ui::Flow& flow) {
    flow.choice({"tally", flow.ui.say(text::preset), flow.ui.say.each(text::presets), *preset,
                 [preset](int index) { *preset = index; }, false});
    draw_tally(flow, session.profile().mastermind.tallies[*preset]);
  };
  return statistics_button(session, body, [&session] {
    Boards boards = session.profile().mastermind;
    boards.tallies = {};
    session.commit(boards);
  });
}

}  // namespace tippstube
