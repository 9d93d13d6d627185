
#include "web/kit/pegboard/phrases.h"
#include "web/places/mastermind/panels.h"
#include "web/places/mastermind/phrases.h"
#include "web/shell/panels/common_panels.h"
#include "web/widgets/chart.h"

namespace tippstube {

using namespace mastermind;

constexpr int least_bars = 8;
constexpr int daily_tab = text::presets.size();

void draw_tally(ui::Flow& flow, const Tally& tally) {
  const Locale& say = flow.ui.say;
  flow.facts({{say(text::played), say.number(tally.played())},
              {say(text::games_won), say.number(tally.won())},
              {say(text::streak), say.number(tally.streak)},
              {say(text::best_streak), say.number(tally.best_streak)}});
  if (tally.played() == 0) return flow.note(say(text::nothing_played));
  if (tally.won() == 0) return;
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
  if (tally.unsorted_wins > 0) flow.note(say(text::wins_without_guesses, {say.number(tally.unsorted_wins)}));
}

ui::Button mastermind_statistics_button(const Services& services, Saved<Save>& saved, bool shows_daily) {
  const int own = static_cast<int>(preset_of(saved->boards.free.rules));
  const auto tab = std::make_shared<int>(shows_daily ? daily_tab : own);
  const auto body = [&services, &saved, tab](ui::Flow& flow) {
    const Locale& say = flow.ui.say;
    std::vector<std::string> tabs = say.each(text::presets);
    tabs.push_back(say(text::daily_code));
    flow.choice({"tally", say(text::preset), tabs, *tab, [tab](int index) { *tab = index; }, false});
    if (*tab == daily_tab) {
      draw_tally(flow, saved->daily.tally(services.platform.today()));
      flow.note(say(text::dailies_outlast_reset));
    } else {
      draw_tally(flow, saved->tally(static_cast<Preset>(*tab)));
    }
    if (!saved->history.all().empty())
      flow.buttons({{"history", say(text::past_games),
                     [&services, &saved] { services.dialogs.open(history_panel(services, saved)); }}});
  };
  const ui::Action reset = [&saved] { saved.change([&](Save& save) { save.counts.reset(saved.device()); }); };
  const ui::Action bring_back = [&saved] { saved.change([](Save& save) { save.counts.undo_resets(); }); };
  return statistics_button(services,
                           {body, reset, [&saved] { return saved->counts.is_reset(); }, bring_back});
}

}  // namespace tippstube
