#include "core/magic_seven/input.h"
#include "core/magic_seven/odds.h"
#include "web/screens/lab/lab.h"
#include "web/screens/magic_seven/fields.h"
#include "web/screens/magic_seven/magic_seven_screen.h"
#include "web/screens/magic_seven/panels.h"
#include "web/screens/magic_seven/wheel.h"
#include "web/screens/magic_seven/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/screens/panels/keypad_panel.h"
#include "web/text/magic_seven.h"
#include "web/widgets/label.h"
#include "web/widgets/text_box.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace magic_seven;

constexpr int control_rows = field_rows + 2;
constexpr std::array<Euros, 4> chips{1, 5, 10, 20};
constexpr int shown_spins = 6;

std::string recent_spins(const Statistics& statistics, std::size_t count) {
  std::vector<std::string> newest_first;
  for (auto spin = statistics.recent.rbegin();
       spin != statistics.recent.rend() && newest_first.size() < count; ++spin) {
    newest_first.push_back(outcome_text(spin->outcome));
  }
  return joined(newest_first, "  ");
}

void draw_recent(Ui& ui, Rect area, const Statistics& statistics) {
  std::size_t count = shown_spins;
  while (count > 1 && ui.paint.text_width(recent_spins(statistics, count), ui.strong(14)) > area.width)
    --count;
  const std::string spins = recent_spins(statistics, count);
  ui.add({.name = ui.say(text::last_spins) + ": " + spins, .rect = area});
  ui.paint.text(area.cut_top(16), ui.say(text::last_spins), {12, ui.colours.dim});
  ui.paint.text(area, spins, ui.strong(14));
}

void draw_payouts(Flow& flow, const Round& round) {
  Ui& ui = flow.ui;
  const Euros total = total_payout(round.bets, round.outcome);
  flow.paragraph(ui.say(text::paid_in_all, {ui.say.euros(total)}),
                 tinted(ui.strong(16, Align::centre), total > 0 ? ui.colours.good : ui.colours.ink), 2);
  for (const bool winners : {true, false}) {
    for (const Bet bet : round.bets) {
      if ((payout(bet, round.outcome) > 0) != winners) continue;
      flow.paragraph(word_bet_result(ui.say, bet, round.outcome),
                     {14, winners ? ui.colours.ink : ui.colours.dim, false, Align::centre}, 0);
    }
  }
}

}  // namespace

float MagicSevenScreen::controls_height(Rect room) const {
  return std::clamp(room.height * 0.55F, 270.0F, control_rows * 54.0F);
}

void MagicSevenScreen::draw(Ui& ui, const Stage& stage) {
  const Rect view = stage.card.inset(0, 4);
  // The wheel gives way to the list of payouts before it spins, so that it doesn't jump when it stops.
  const float lines = std::min<std::size_t>((shown().result ? shown().result->bets : shown().bets).size(), 8);
  const float height = view.height + stage.banner;
  const float below = height > 230 ? std::max(92.0F, 40 + 20 * lines) : 58;
  const float top = std::clamp(height - below, height > 230 ? 120.0F : 84.0F, view.width * 0.52F);
  scroller(ui, view, {"table", ui.say(text::table_area), {12, 4}}, [&](Flow& flow) {
    draw_top(ui, flow.take(top, 4));
    draw_bets(flow);
  });

  Rect area = stage.controls;
  const float between = area.height < 320 ? 4 : 6;
  const float row = area.row(0, control_rows, between).height;
  const Rect actions = area.cut_bottom(row, between);
  const Rect stakes = area.cut_bottom(row, between);
  draw_fields(ui, area, between, shown(), [this](Field field) { bet({rule_of(field).key}); });
  draw_stakes(ui, stakes, between);
  draw_actions(ui, actions, between);
}

void MagicSevenScreen::draw_wheel_area(Ui& ui, Rect area) const {
  const std::vector<Spin>& earlier = shown().statistics.recent;
  const int resting = earlier.empty() ? magic_number : earlier.back().outcome.last();
  WheelView view{resting_turns(resting)};
  if (const auto seconds = session_.elapsed(Motion::wheel)) {
    view.turns = wheel_turns(resting, table().result->outcome, *seconds);
    if (*seconds >= first_stop_seconds()) view.hub = std::to_string(magic_number) + "+";
  } else {
    view.lit = field_with_attention(ui);
    if (shown().result) view.hub = outcome_text(shown().result->outcome);
  }
  draw_wheel(ui, area, view);
  ui.add({"wheel", Role::image, shown().result ? ui.say(text::wheel_is, {view.hub}) : ui.say(text::wheel),
          area});
}

void MagicSevenScreen::draw_top(Ui& ui, Rect area) const {
  const Table& state = shown();
  const std::string balance = ui.say.euros(state.balance);
  const float least_text = std::max(118.0F, ui.paint.text_width(balance, ui.strong(12)));
  const float wheel = std::min(area.height, area.width - least_text - 14);
  area = area.centred(std::min(area.width, wheel + 20 + std::max(least_text, 160.0F)), area.height);
  draw_wheel_area(ui, area.cut_left(wheel, area.width - wheel > least_text + 30 ? 20 : 12));

  const bool shows_recent = !state.statistics.recent.empty() && (area.height >= 126 || state.bets.empty());
  Rect column = area.centred(area.width, std::min(area.height, 138.0F));
  const Rect recent = column.cut_bottom(shows_recent ? 34 : 0);
  const Rect figure = column.cut_top(column.height >= 84 ? 54 : 48);
  const bool fits =
      fit_text(ui.paint, {figure.x, figure.y + 16, figure.width, figure.height - 16}, balance, ui.strong(32));
  ui.paint.text({figure.x, figure.y, figure.width, 16}, ui.say(text::balance), ui.small());
  ui.add({.name = ui.say(text::balance_is, {balance}), .rect = figure, .cut_off = !fits});
  if (!state.bets.empty()) {
    const Fraction ahead = chance_ahead(state.bets);
    const std::string staked = ui.say(text::on_the_table, {ui.say.euros(total_stake(state.bets))});
    if (ui.paint.text_width(staked, {smallest_text}) <= column.width)
      label(ui, column.cut_top(17), staked, ui.small());
    label(ui, column.cut_top(17), ui.say(text::ahead_times, {ahead.numerator, ahead.denominator}),
          ui.small());
  }
  if (shows_recent) draw_recent(ui, recent, state.statistics);
}

void MagicSevenScreen::draw_bets(Flow& flow) {
  Ui& ui = flow.ui;
  const Table& state = shown();
  if (is_broke(state))
    flow.paragraph(ui.say(text::broke, {ui.say.euros(starting_balance)}), ui.strong(14, Align::centre), 2);
  if (state.result && !state.result->bets.empty()) return draw_payouts(flow, *state.result);
  if (const auto seconds = session_.elapsed(Motion::wheel)) {
    flow.skip(gap);
    return flow.paragraph(ui.say(*seconds < first_stop_seconds() ? text::spinning : text::magic_again),
                          ui.strong(15, Align::centre));
  }
  if (state.bets.empty() && !is_broke(state)) {
    flow.skip(gap);
    return flow.paragraph(ui.say(text::place_your_bets), ui.small(Align::centre));
  }
  Rect row;
  for (const Bet bet : state.bets) {
    const std::string words = word_bet(ui.say, bet);
    const float width = std::min(flow.width(), ui.paint.text_width(words, ui.strong(13)) + 42);
    if (row.width < width) row = flow.take(touch_target, 4);
    button(ui, row.cut_left(width, 4),
           {.id = std::string("remove-") + rule_of(bet.field).key,
            .text = words,
            .action = [this, bet] { make(remove_bet(table(), bet.field)); },
            .icon = Icon::cross,
            .name = ui.say(text::remove_bet, {words}),
            .text_size = 13});
  }
}

void MagicSevenScreen::draw_stakes(Ui& ui, Rect row, float between) {
  const float chip_width = std::min(row.width * 0.135F, 54.0F);
  for (const Euros value : chips) {
    const Rect cell = row.cut_left(chip_width, 1);
    const std::string id = "chip-" + std::to_string(value);
    const bool is_chosen = read_stake(stake_) == value;
    const float radius = cell.short_side() / 2;
    if (is_chosen || has_attention(ui, id))
      ui.paint.ring(cell.centre(), radius, is_chosen ? ui.colours.ink : ui.colours.dim, is_chosen ? 3 : 1.5F);
    draw_chip(ui, cell.centre(), radius - 4.5F, std::to_string(value));
    const Action choose = [this, value] { choose_stake(value); };
    control(ui, cell, id, ui.say(text::chip, {ui.say.euros(value)}), choose, radius).twin.pressed = is_chosen;
  }
  row.cut_left(between - 1);
  button(ui, row.cut_left(row.width * 0.38F, between),
         {.id = "all-in",
          .text = ui.say(text::all_in),
          .action = [this] { confirm_stake(std::to_string(table().balance)); },
          .text_size = 14});
  const Action open_keypad = [this] {
    session_.open(keypad_panel(session_, text::stake, stake_,
                               [this](const std::string& typed) { return confirm_stake(typed); }));
  };
  text_box(
      ui, row,
      {stake_box_id, ui.say(text::stake), stake_, [this](const std::string& typed) { type_stake(typed); },
       open_keypad, ui.say(text::stake_in_euros)});
}

void MagicSevenScreen::draw_actions(Ui& ui, Rect row, float between) {
  const float width = std::max(row.width * 0.165F - 2, 48.0F);
  const auto tool = [&](const char* id, const Phrase& name, Icon icon, Move (*move)(const Table&)) {
    button(ui, row.cut_left(width, between),
           {id, ui.say(name), [this, move] { make(move(table())); }, Look::captioned, icon});
  };
  tool("undo", text::undo, Icon::undo, undo);
  tool("clear", text::clear, Icon::clear, clear_bets);
  tool("repeat", text::repeat, Icon::repeat, repeat_bets);
  tool("double", text::double_bets, Icon::twice, double_bets);
  // Another spin, with no bets, would sweep away the payout before it is seen.
  if (session_.elapsed(Motion::wheel)) return primary_button(ui, row, ui.say(text::skip), [] {});
  const std::string words =
      is_broke(shown()) ? ui.say(text::fresh_start, {ui.say.euros(starting_balance)}) : ui.say(text::spin);
  primary_button(ui, row, words, [this] {
    if (!session_.has_just_skipped()) spin_or_start_afresh();
  });
}

void MagicSevenScreen::draw_side(Flow& flow) {
  draw_magic_seven_odds(flow, shown().result ? shown().result->bets : shown().bets);
  flow.heading(flow.ui.say(text::statistics));
  draw_wheel_statistics(flow, shown());
}

void MagicSevenScreen::draw_menu(Flow& flow) {
  const Action reset = [this] {
    Table kept = table();
    kept.statistics = {};
    kept.result.reset();
    session_.commit(kept);
  };
  flow.buttons(
      {statistics_button(session_, [this](Flow& body) { draw_wheel_statistics(body, table()); }, reset)});
}

Button MagicSevenScreen::header_button() {
  return {"odds", session_.say(text::odds), [this] { session_.open(magic_seven_lab(session_)); }};
}

Panel MagicSevenScreen::help() { return magic_seven_help(); }

}  // namespace tippstube
