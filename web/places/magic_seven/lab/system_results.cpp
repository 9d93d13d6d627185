
#include "core/lab/sampling.h"
#include "core/magic_seven/odds.h"
#include "web/kit/lab/phrases.h"
#include "web/kit/lab/wording.h"
#include "web/kit/wheel/phrases.h"
#include "web/kit/wheel/workings.h"
#include "web/kit/working/phrases.h"
#include "web/kit/working/working.h"
#include "web/places/magic_seven/lab/phrases.h"
#include "web/places/magic_seven/lab/wheel_lab.h"
#include "web/places/magic_seven/phrases.h"
#include "web/text/figures.h"
#include "web/widgets/table.h"

namespace tippstube::lab {
namespace {

using namespace ui;

// The longest path is the named one, so that values can be read all the way across.
void draw_paths(Flow& flow, const SystemResult& result, Euros goal) {
  const Locale& say = flow.ui.say;
  const int colour = static_cast<int>(result.system);
  LineChart paths{"lab-paths",
                  say(text::sample_paths, {word_system(say, result.system)}),
                  {say(text::spins)},
                  money_axis(say, text::balance)};
  std::size_t longest = 0;
  for (const std::vector<TracePoint>& path : result.simulated.paths) {
    if (path.back().round > result.simulated.paths[longest].back().round) longest = paths.lines.size();
    Line& line = paths.lines.emplace_back(Line{.colour = colour});
    for (const TracePoint point : path)
      line.samples.push_back({static_cast<double>(point.round), static_cast<double>(point.value)});
  }
  paths.lines[longest].name = say(text::attempt_number, {longest + 1});
  const auto level = static_cast<double>(goal);
  paths.lines.push_back({word_quantity(say, Quantity::goal),
                         {{0, level}, {paths.lines[longest].samples.back().x, level}},
                         ink_series,
                         true});
  flow.paragraph(paths.name, flow.ui.strong(), 2);
  chart(flow, paths);
}

void draw_closing_in(Flow& flow, const SystemResult& result) {
  const Locale& say = flow.ui.say;
  LineChart shares{
      "lab-shares",
      say(text::closing_in, {word_system(say, result.system)}),
      {.label = word_quantity(say, Quantity::attempts), .logarithmic = true},
      percent_axis(say, text::share_reached),
      {{say(text::simulated), {}, static_cast<int>(result.system)},
       {say(text::exact),
        {{1, result.exact.chance}, {static_cast<double>(result.simulated.count), result.exact.chance}},
        ink_series,
        true}}};
  for (const TracePoint point : result.simulated.reached_so_far)
    shares.lines[0].samples.push_back(
        {static_cast<double>(point.round), Fraction{point.value, point.round}.value()});
  flow.paragraph(shares.name, flow.ui.strong(), 2);
  chart(flow, shares);
}

}  // namespace

void explain_system(WheelLab& lab, const OpeningJob& job, bool offers_others) {
  const auto ask = [&lab](const std::optional<OpeningJob>& next) {
    lab.explained = next;
    lab.opening.forget_if_stopped();
    lab.calculate();
  };
  const auto choose = [job, ask](int index) { ask(OpeningJob{magic_seven::systems[index], job.setup}); };
  const auto body = [&lab, job, choose, offers_others](Flow& flow) {
    const Locale& say = flow.ui.say;
    if (offers_others)
      flow.choice({"working-of", say(text::system), say.each(text::system_titles),
                   static_cast<int>(lab.explained.value_or(job).system), choose});
    const auto* trial = lab.opening.finished();
    if (trial == nullptr) return lab.opening.draw_state(flow, "working-progress");
    working::draw(flow,
                  working::of_opening(say, trial->reply, trial->job.setup.start, trial->job.setup.goal));
  };
  ask(job);
  lab.services.dialogs.open(
      {.title = text::the_working, .body = body, .size = Panel::Size::tall, .on_close = [ask] { ask({}); }});
}

void draw_exact_figures(Flow& flow, WheelLab& lab, const SystemsTrial& trial) {
  const Locale& say = flow.ui.say;
  ui::Table figures{say(text::exact_figures),
                    {say(text::system), say(text::chance), say(text::mean_spins), say(text::mean_loss)}};
  for (const SystemResult& result : trial.reply) {
    figures.rows.push_back({word_system(say, result.system), word_chance(say, result.exact.chance),
                            word_mean(say, result.exact.spins), word_money(say, result.exact.loss)});
  }
  flow.heading(figures.name);
  table(flow, figures);
  const std::array one_euro{magic_seven::Bet{trial.job.setup.bet.field, 1}};
  flow.note(say(text::edge_explained, {say.fraction(magic_seven::expected_loss(one_euro))}));
  working::offer(flow, [&lab] { explain_system(lab, {lab.charted, lab.setup}, true); });
}

void draw_simulated_figures(Flow& flow, const SystemsTrial& trial) {
  const Locale& say = flow.ui.say;
  ui::Table figures{say(text::simulated_figures, trial.job.setup.attempts),
                    {say(text::system), say(text::share_reached), say(text::interval)}};
  for (const SystemResult& result : trial.reply) {
    const Fraction share{result.simulated.reached, result.simulated.count};
    figures.rows.push_back({word_system(say, result.system), "–", "–"});
    if (share.denominator == 0) continue;
    const Interval interval = interval_of(share);
    figures.rows.back()[1] = say.percent(share.value(), 2);
    figures.rows.back()[2] = say.decimal(100 * interval.least, 2) + "–" + say.percent(interval.most, 2);
  }
  flow.heading(figures.name);
  table(flow, figures);
  flow.note(say(text::interval_explained));
}

void draw_system_charts(Flow& flow, WheelLab& lab, const SystemsTrial& trial) {
  const Locale& say = flow.ui.say;
  Choice choice{.id = "lab-charted", .label = say(text::closer_look), .chosen = 0};
  std::vector<magic_seven::System> offered;
  for (const SystemResult& result : trial.reply) {
    if (result.system == lab.charted) choice.chosen = static_cast<int>(offered.size());
    offered.push_back(result.system);
    choice.options.push_back(word_system(say, result.system));
    if (result.simulated.count == 0)
      flow.paragraph(say(text::too_many_spins, {choice.options.back(), max_spins}));
  }
  choice.choose = [&lab, offered](int index) { lab.charted = offered[index]; };
  if (offered.size() > 1 && !flow.ui.display.is_paper) flow.choice(choice);
  const SystemResult& charted = trial.reply[choice.chosen];
  if (charted.simulated.count > 0)
    side_by_side(
        flow, [&](Flow& left) { draw_paths(left, charted, trial.job.setup.goal); },
        [&](Flow& right) { draw_closing_in(right, charted); });
}

}  // namespace tippstube::lab
