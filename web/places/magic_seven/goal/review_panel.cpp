// The review of a goal run.
#include <cmath>

#include "core/magic_seven/input.h"
#include "core/magic_seven/run_review.h"
#include "web/places/magic_seven/goal/panels.h"
#include "web/places/magic_seven/goal/phrases.h"
#include "web/places/magic_seven/phrases.h"
#include "web/places/magic_seven/wording.h"
#include "web/text/figures.h"
#include "web/widgets/chart.h"
#include "web/widgets/table.h"

namespace tippstube::goal {
namespace {

using namespace ui;
using namespace magic_seven;

constexpr std::size_t most_listed_spins = 50;

// Of a chance, in per cent.
std::string word_points(const Locale& say, double share) { return say.decimal(100 * share, 2); }

std::string word_change(const Locale& say, double share) {
  if (std::abs(share) < least_shown_cost) return word_points(say, 0);
  return (share > 0 ? "+" : "−") + word_points(say, std::abs(share));
}

std::string word_certain_or(const Locale& say, double chance) {
  return chance == 0 || chance == 1 ? say.percent(chance, 0) : word_chance(say, chance);
}

std::int64_t number_of(const GoalRun& run, std::size_t spin) {
  return run.forgotten_rounds + static_cast<std::int64_t>(spin) + 1;
}

void draw_course(Flow& flow, const GoalRun& run, const RunReview& review) {
  const Locale& say = flow.ui.say;
  const auto start = static_cast<double>(run.forgotten_rounds);
  Line own{.name = say(text::your_chance), .samples = {{start, 100 * review.spins.front().before}}};
  for (const ReviewedSpin& spin : review.spins)
    own.samples.push_back({own.samples.back().x + 1, 100 * spin.after});
  const double fair = 100 * fair_chance(starting_balance, run.goal);
  const Line level{say(text::fair_at_start), {{start, fair}, {own.samples.back().x, fair}}, ink_series, true};
  const auto percent = [say](double value) {
    return say.percent(value / 100, value == std::round(value) ? 0 : 2);
  };
  chart(flow, LineChart{"run-chart",
                        say(text::chance_over_time),
                        {say(text::spin_number)},
                        {.label = say(text::chance_of_goal), .format = percent, .whole = false},
                        {own, level}});
}

void draw_dearest(Flow& flow, const GoalRun& run, const CombinedPlay& play, const RunReview& review) {
  if (!review.dearest) return;
  const Locale& say = flow.ui.say;
  const ReviewedSpin& spin = review.spins[*review.dearest];
  flow.heading(say(text::dearest_choice));
  flow.paragraph(
      say(text::dearest_was, {number_of(run, *review.dearest), say.euros(spin.money),
                              word_bets(say, run.rounds[*review.dearest].bets), word_chance(say, spin.before),
                              word_certain_or(say, spin.with_bets)}));
  flow.paragraph(say(text::better_was, {word_bets(say, play.bets[spin.money])}));
}

void draw_spins(Flow& flow, const GoalRun& run, const RunReview& review) {
  const Locale& say = flow.ui.say;
  const std::size_t first = review.spins.size() - std::min(review.spins.size(), most_listed_spins);
  ui::Table list{say(text::spin_by_spin), say.each(text::review_columns)};
  for (std::size_t index = first; index < review.spins.size(); ++index) {
    const Round& round = run.rounds[index];
    const ReviewedSpin& spin = review.spins[index];
    if (index == review.dearest) list.marked_row = static_cast<int>(list.rows.size());
    list.rows.push_back({say.number(number_of(run, index)), say.euros(total_stake(round.bets)),
                         outcome_text(round.outcome), word_change(say, -spin.cost()),
                         word_change(say, spin.luck())});
  }
  flow.heading(list.name);
  if (first > 0) flow.note(say(text::only_last_spins, {most_listed_spins}));
  table(flow, list);
}

void draw_review(Flow& flow, const GoalRun& run, const CombinedPlay& play) {
  const Locale& say = flow.ui.say;
  const RunReview review = review_run(run, play.chances);
  if (run.is_over()) flow.paragraph(word_verdict(say, run, play), flow.ui.strong());
  if (run.forgotten_rounds > 0) flow.note(say(text::reviews_only_last, {max_kept_rounds}));
  flow.facts({{say(text::at_the_start), word_chance(say, review.spins.front().before)},
              {say(text::your_choices), word_change(say, -review.cost)},
              {say(text::your_luck), word_change(say, review.luck)},
              {say(run.is_over() ? text::at_the_end : text::right_now),
               word_certain_or(say, review.spins.back().after)}});
  flow.note(say(text::points_explained));
  draw_course(flow, run, review);
  flow.paragraph(say(play.is_complete ? text::best_stays_under : text::best_found_stays_under,
                     {say.euros(starting_balance), say.euros(run.goal),
                      word_chance(say, fair_chance(starting_balance, run.goal)),
                      word_chance(say, play.chances[starting_balance])}));
  draw_dearest(flow, run, play, review);
  draw_spins(flow, run, review);
}

}  // namespace

std::string word_verdict(const Locale& say, const GoalRun& run, const CombinedPlay& play) {
  const RunReview review = review_run(run, play.chances);
  if (review.cost >= least_shown_cost) return say(text::choices_cost, {word_points(say, review.cost)});
  return say(run.is_reached() ? text::flawless_and_lucky : text::flawless_but_unlucky);
}

Panel review_panel(const Tables& tables, const BestPlay& best) {
  const auto body = [&tables, &best](Flow& flow) {
    const CombinedPlay* play = await(flow, best);
    if (play != nullptr && tables.run() != nullptr && !tables.run()->rounds.empty())
      draw_review(flow, *tables.run(), *play);
  };
  return {.title = text::review, .body = body, .size = Panel::Size::tall};
}

}  // namespace tippstube::goal
