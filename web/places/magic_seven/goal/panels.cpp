// Choosing a goal, and advice on the next bets.
#include "web/places/magic_seven/goal/panels.h"

#include "core/magic_seven/run_review.h"
#include "web/places/magic_seven/goal/phrases.h"
#include "web/places/magic_seven/phrases.h"
#include "web/places/magic_seven/wording.h"
#include "web/shell/panels/keypad_panel.h"
#include "web/text/figures.h"

namespace tippstube::goal {
namespace {

using namespace ui;
using namespace magic_seven;

constexpr std::array<Euros, 4> usual_goals{150, 200, 500, 1000};

void ask_for_sum(Services& services, const std::shared_ptr<Euros>& goal) {
  const auto accept = [&voice = services.voice, goal](const std::string& typed) {
    const Locale say = voice.locale();
    const std::optional<Euros> sum = read_goal(typed);
    if (!sum) voice.refuse(say(text::bad_goal, {say.euros(least_run_goal), say.euros(max_goal)}));
    *goal = sum.value_or(*goal);
    return sum.has_value();
  };
  services.dialogs.open(keypad_panel(services.dialogs, text::your_goal, std::to_string(*goal), accept));
}

void draw_goals(Flow& flow, Tables& tables, const std::shared_ptr<Euros>& goal) {
  const Locale& say = flow.ui.say;
  const auto chosen = static_cast<std::size_t>(std::ranges::find(usual_goals, *goal) - usual_goals.begin());
  std::vector<std::string> sums;
  sums.reserve(usual_goals.size() + 1);
  for (const Euros sum : usual_goals) sums.push_back(say.euros(sum));
  sums.push_back(chosen < usual_goals.size() ? say(text::other_goal) : say.euros(*goal));
  flow.paragraph(say(text::run_explained, {say.euros(starting_balance)}));
  flow.choice({"goal", say(text::your_goal), sums, static_cast<int>(chosen), [&tables, goal](int index) {
                 if (index == std::ssize(usual_goals)) return ask_for_sum(tables.services, goal);
                 *goal = usual_goals[index];
               }});
  flow.note(say(text::fair_wheel_gives, {word_chance(say, fair_chance(starting_balance, *goal))}));
  if (const auto& run = tables.saved->run; run && tables.run() == nullptr) {
    flow.add(way("resume-run", say(run->is_over() ? text::last_run : text::resume_run),
                 say(text::run_stands_at, {say.euros(money(run->table)), say.euros(run->goal)}),
                 [&tables] { tables.show_run(true); }));
  }
}

void draw_advice(Flow& flow, const GoalRun& run, const CombinedPlay& play) {
  const Locale& say = flow.ui.say;
  const Euros purse = money(run.table);
  const Bets& bets = play.bets[purse];
  int reaching = 0;
  for (const Outcome outcome : outcomes)
    reaching += money_after(purse, {bets, outcome}) >= run.goal ? outcome.weight() : 0;
  flow.note(say(play.is_complete ? text::best_bets_for : text::best_found_for,
                {say.euros(purse), say.euros(run.goal)}));
  for (const Bet bet : bets) flow.add(prose(word_bet(say, bet), type::title), space::hair);
  flow.skip(space::snug);
  flow.facts_in_a_row({{say(text::goal_in_the_end), word_chance(say, play.chances[purse])},
                       {say(text::goal_at_once),
                        say.percent(Fraction{reaching, total_weight}.value(), reaching > 0 ? 2 : 0)}});
  flow.paragraph(say(text::why_these_bets));
  flow.note(play.is_complete ? say(text::search_is_complete)
                             : say(text::search_is_partial, {say.euros(most_complete_goal)}));
}

}  // namespace

const CombinedPlay* await(Flow& flow, const BestPlay& best) {
  if (best.reply()) return &*best.reply();
  flow.note(flow.ui.say(best.has_failed() ? text::job_failed : text::working_out_chance));
  return nullptr;
}

Panel goal_panel(Tables& tables) {
  const auto goal = std::make_shared<Euros>(tables.saved->run.value_or(GoalRun{}).goal);
  const auto footer = [&tables, goal] {
    return std::vector<Button>{{"start", tables.services.voice.say(text::start_run),
                                [&tables, goal] { tables.ask_to_start(*goal); }, Look::accent}};
  };
  return {.title = text::goal_run,
          .body = [&tables, goal](Flow& flow) { draw_goals(flow, tables, goal); },
          .footer = footer,
          .first_focus = "start"};
}

Panel advice_panel(Tables& tables, const BestPlay& best, const Action& announce) {
  Voice& voice = tables.services.voice;
  const auto is_open = [&tables] { return tables.run() != nullptr && !tables.run()->is_over(); };
  const Action place = [&tables, &best, &voice, is_open, announce] {
    if (!best.reply() || !is_open())
      return voice.notify(voice.say(best.has_failed() ? text::job_failed : text::working_out_chance));
    tables.services.dialogs.close();
    tables.set_table(*replace_bets(tables.table(), best.reply()->bets[money(tables.table())]));
    voice.play(Sound::chip);
    announce();
  };
  const auto body = [&tables, &best, is_open](Flow& flow) {
    if (const CombinedPlay* play = await(flow, best); play != nullptr && is_open())
      draw_advice(flow, *tables.run(), *play);
  };
  const auto footer = [&tables, &best, &voice, is_open, place] {
    const Phrase& words = tables.table().bets.empty() ? text::place_advice : text::place_advice_instead;
    Button button{"place-advice", voice.say(words), place, Look::accent};
    // It gets the focus, so a screen reader hears the advice with it.
    if (best.reply() && is_open())
      button.name = button.text + ": " + word_bets(voice.locale(), best.reply()->bets[money(tables.table())]);
    return std::vector{button};
  };
  return {.title = text::what_to_bet, .body = body, .footer = footer, .first_focus = "place-advice"};
}

}  // namespace tippstube::goal
