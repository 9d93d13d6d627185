// "Can a system beat it?": the set-up, each system's exact chance, and the best bet for the player's balance.
#include "web/screens/lab/parts.h"
#include "web/screens/lab/system_results.h"
#include "web/screens/lab/wording.h"
#include "web/screens/magic_seven/wording.h"
#include "web/screens/panels/keypad_panel.h"
#include "web/text/magic_seven.h"
#include "web/widgets/label.h"

namespace tippstube::lab {
namespace {

using namespace ui;
using namespace magic_seven;

bool set_quantity(Lab& lab, Quantity quantity, const std::string& typed) {
  const Locale say = lab.session.locale();
  const std::optional<std::int64_t> value = read_quantity(quantity, typed);
  SystemSetup setup = lab.link.systems;
  if (value) setup.number(quantity) = *value;
  if (value && setup.start < setup.goal) {
    lab.change().systems = setup;
    return true;
  }
  lab.session.refuse(value ? say(text::start_and_goal, {say.euros(setup.start), say.euros(setup.goal)}) +
                                 " " + say(text::start_below_goal)
                           : word_limits(say, quantity));
  return false;
}

Setting quantity_setting(Lab& lab, Quantity quantity) {
  const Locale say = lab.session.locale();
  const std::int64_t value = lab.link.systems.number(quantity);
  const auto ask = [&lab, quantity, value] {
    lab.session.open(keypad_panel(
        lab.session, text::quantities[static_cast<int>(quantity)], std::to_string(value),
        [&lab, quantity](const std::string& typed) { return set_quantity(lab, quantity, typed); }));
  };
  return {"lab-number-" + std::to_string(static_cast<int>(quantity)), word_quantity(say, quantity),
          quantity == Quantity::attempts ? say.number(value) : say.euros(value), ask};
}

Setting field_setting(Lab& lab) {
  const Locale say = lab.session.locale();
  const Choice choice{.label = say(text::field),
                      .options = say.each(text::field_names),
                      .chosen = static_cast<int>(lab.link.systems.bet.field),
                      .choose = [&lab](int index) { lab.change().systems.bet.field = fields[index]; },
                      .shows_label = false};
  return {"lab-field", choice.label, choice.options[choice.chosen],
          [&lab, choice] { ask_for_choice(lab.session, text::field, choice); }};
}

void toggle_system(Lab& lab, int index) {
  auto compares = lab.link.systems.compares;
  compares[index] = !compares[index];
  if (compares == decltype(compares){}) return lab.session.refuse(lab.session.say(text::keep_one_system));
  lab.change().systems.compares = compares;
  if (compares[index]) lab.charted = systems[index];
}

// The bar runs from none to all, with a tick at the chance that a fair game would give.
void draw_chance_bar(Ui& ui, Rect bar, double chance, double fair, Colour colour) {
  ui.paint.fill(bar, ui.colours.key, 3);
  ui.paint.fill({bar.x, bar.y, bar.width * static_cast<float>(chance), bar.height}, colour, 3);
  ui.paint.fill({bar.x + bar.width * static_cast<float>(fair), bar.y - 3, 2, bar.height + 6}, ui.colours.ink);
}

// A card is both a system's switch and its result.
void draw_card(Ui& ui, Rect card, Lab& lab, int index, const SystemsRun* run) {
  const bool is_on = lab.link.systems.compares[index];
  const std::string id = "lab-system-" + std::to_string(index);
  const std::string title = word_system(ui.say, systems[index]);
  const std::string rule = ui.say(text::system_rules[index]);
  ui.paint.fill(card, face_colour(ui, id, ui.colours.card), key_radius);
  ui.paint.outline(card, ui.colours.key, key_radius, 1.5F);
  Rect inside = card.inset(10, 7);
  const Rect bar = inside.cut_bottom(10, 2).inset(0, 1);
  const Rect box = inside.cut_left(20, gap).centred(20, 20);
  is_on ? ui.paint.fill(box, ui.colours.ink, 5) : ui.paint.outline(box, ui.colours.dim, 5, 1.5F);
  if (is_on) draw_icon(ui.paint, Icon::check, box.inset(2), ui.colours.ground);
  std::string chance;
  for (const SystemResult& result :
       run != nullptr ? std::span(run->reply) : std::span<const SystemResult>()) {
    if (result.system != systems[index] || !is_on) continue;
    chance = word_chance(ui.say, result.exact.chance);
    draw_chance_bar(ui, bar, result.exact.chance, Fraction{run->job.setup.start, run->job.setup.goal}.value(),
                    ui.colours.series[index]);
  }
  Rect top = inside.cut_top(21);
  const TextStyle figure = ui.strong(16, Align::right);
  ui.paint.text(top.cut_right(ui.paint.text_width(chance, figure), 4), chance, figure);
  const bool title_fits = fit_text(ui.paint, top, title, ui.strong());
  const bool rule_fits = fit_text(ui.paint, inside, rule, {12, ui.colours.dim});
  Twin& twin = control(ui, card, id, joined({title, chance, rule}, ", "), [&lab, index] {
                 toggle_system(lab, index);
               }).twin;
  twin.pressed = is_on;
  twin.cut_off = !title_fits || !rule_fits;
}

void draw_cards(Flow& flow, Lab& lab, const SystemsRun* run) {
  const int columns = flow.width() >= 880 ? 4 : (flow.width() >= 440 ? 2 : 1);
  flow.group(Role::group, flow.ui.say(text::systems_to_compare), [&] {
    Rect row;
    for (int i = 0; i < std::ssize(systems); ++i) {
      if (i % columns == 0) row = flow.take(64, 6);
      draw_card(flow.ui, row.column(i % columns, columns, 6), lab, i, run);
    }
  });
}

std::string word_kind(const Locale& say, Field field) {
  if (field == Field::seven) return say(text::the_seven);
  return field < Field::seven ? say(text::any_single_number)
                              : say(text::any_field_paying, {word_multiple(field)});
}

// Open bets count as the player's, since they can still be taken back.
void draw_advice(Flow& flow, Lab& lab) {
  const Locale& say = flow.ui.say;
  const magic_seven::Table& table = lab.session.profile().magic_seven;
  const Euros money = table.balance + total_stake(table.bets);
  const Euros goal = lab.link.systems.goal;
  flow.heading(say(text::advice_question));
  if (money == 0) return flow.paragraph(say(text::advice_when_broke));
  if (money >= goal) return flow.paragraph(say(text::advice_at_goal, {say.euros(money), say.euros(goal)}));
  const auto* run = lab.best_bet.follow({money, goal});
  if (run == nullptr) return lab.best_bet.draw_state(flow, "lab-advice");
  const Bet bet = run->reply.first_bet;
  flow.paragraph(
      say(text::advice, {say.euros(run->job.balance), say.euros(run->job.goal), say.euros(bet.stake),
                         word_kind(say, bet.field), word_chance(say, run->reply.exact.chance)}));
}

}  // namespace

std::string word_systems_run(const Locale& say, const SystemsRun& run) {
  std::vector<std::string> chances;
  std::vector<std::string> shares;
  for (const SystemResult& result : run.reply) {
    const std::string name = word_system(say, result.system) + " ";
    const Fraction share{result.simulated.reached, result.simulated.count};
    chances.push_back(name + word_chance(say, result.exact.chance));
    if (share.denominator > 0) shares.push_back(name + say.percent(share.value(), 2));
  }
  const std::string exact = say(text::reach_result, {say.euros(run.job.setup.goal), joined(chances, "; ")});
  return shares.empty() ? exact : exact + " " + say(text::simulated_result, {joined(shares, "; ")});
}

void draw_systems_page(Flow& flow, Lab& lab) {
  const Locale& say = flow.ui.say;
  SystemSetup setup = lab.link.systems;
  setup.attempts = 0;
  const SystemsRun* exact = lab.exact.follow({setup});
  const SystemsRun* simulated = lab.simulated.follow({lab.link.systems, *lab.link.seed});

  headline(flow, say(text::systems_question));
  std::vector<Setting> question{quantity_setting(lab, Quantity::start), quantity_setting(lab, Quantity::goal),
                                field_setting(lab), quantity_setting(lab, Quantity::stake)};
  const std::vector<Setting> sample{quantity_setting(lab, Quantity::attempts), seed_setting(lab)};
  if (is_wide(flow)) question.insert(question.end(), sample.begin(), sample.end());
  draw_settings(flow, question);
  draw_cards(flow, lab, exact != nullptr ? exact : simulated);
  flow.note(say(text::reach_explained,
                {say.euros(setup.goal), word_chance(say, Fraction{setup.start, setup.goal}.value())}));
  simulated != nullptr ? draw_system_charts(flow, lab, *simulated)
                       : lab.simulated.draw_state(flow, "lab-progress");
  if (!is_wide(flow)) draw_settings(flow, sample);
  const auto exact_figures = [&](Flow& left) {
    exact != nullptr ? draw_exact_figures(left, *exact) : lab.exact.draw_state(left, "lab-exact");
  };
  const auto simulated_figures = [&](Flow& right) {
    if (simulated != nullptr) draw_simulated_figures(right, *simulated);
  };
  if (is_wide(flow)) flow.skip(gap);
  side_by_side(flow, exact_figures, simulated_figures);
  draw_advice(flow, lab);
}

}  // namespace tippstube::lab
