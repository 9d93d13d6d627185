#include "core/joker/life.h"
#include "web/kit/ticket/phrases.h"
#include "web/kit/ticket/reels.h"
#include "web/kit/ticket/tables.h"
#include "web/kit/ticket/wording.h"
#include "web/kit/ticket/workings.h"
#include "web/kit/working/working.h"
#include "web/places/joker/check_panel.h"
#include "web/places/joker/joker_screen.h"
#include "web/places/joker/phrases.h"
#include "web/places/joker/place.h"
#include "web/shell/motion.h"
#include "web/shell/panels/common_panels.h"
#include "web/shell/panels/modes_panel.h"
#include "web/shell/router.h"
#include "web/widgets/easing.h"
#include "web/widgets/keypad.h"
#include "web/widgets/label.h"
#include "web/widgets/surfaces.h"
#include "web/widgets/text_box.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr float tallest_machine = 280;
constexpr float tallest_ticket = 236;
constexpr float roomy_picture = 290;  // below this, the keypad gives way
constexpr float tallest_button = 58;
constexpr Extent game_width = grow(440, 560, 2);
constexpr Extent paper_width = grow(270, 340);

joker::Ticket example_for(joker::Mode mode) {
  constexpr std::array drawn{1235, 1289, 8934};
  return {{mode, joker::short_length}, 1234, drawn[static_cast<int>(mode)]};
}

void draw_help(Flow& flow, const Services& services, joker::Rules rules) {
  const Locale& say = flow.ui.say;
  const joker::Ticket example = example_for(rules.mode);
  if (rules != joker::real_rules) flow.heading(word_game(say, rules));
  flow.paragraph(say(text::joker_help_goal));
  flow.paragraph(say(text::joker_help_modes[static_cast<int>(rules.mode)]));
  draw_machine(flow.ui, flow.take(84), {.ticket = example});
  flow.add(ticket_box(flow.ui, {.rules = example.rules, .ticket = example}).high(fixed(128)), space::roomy);
  flow.paragraph(say(text::joker_help_prizes, {say.cents(joker::ticket_price)}));
  draw_prize_table(flow, rules);
  working::offer(flow, working::opening(services, working::of_ticket(rules)));
  flow.paragraph(say(text::gambling_help));
  draw_key_list(flow, text::joker_keys);
}

}  // namespace

TicketView JokerScreen::ticket_view() const {
  TicketView view{game().rules, game().ledger.tickets() + 1, saved_->entry};
  if (!game().shows_result) return view;
  view.ticket = game().last;
  view.number = std::max<std::int64_t>(game().ledger.tickets(), 1);
  if (is_rolling()) view.reels_stopped = reels_stopped(*game().last, *services_.motion.elapsed(rolling));
  view.stamped = phase(services_.motion.elapsed(stamping).value_or(stamp_seconds), 0, stamp_seconds);
  return view;
}

Box JokerScreen::machine() const {
  const ReelsView view{game().rules.digits, game().shows_result ? game().last : std::nullopt,
                       services_.motion.elapsed(rolling), services_.motion.elapsed(stamping)};
  return art([view](Ui& ui, Rect rect) { draw_machine(ui, rect, view); })
      .high(grow(40, tallest_machine, 0.72F));
}

Box JokerScreen::picture(Ui& ui, const Stage& stage) {
  const Box ticket = ticket_box(ui, ticket_view()).high(grow(of_content, tallest_ticket));
  const bool has_jackpot = game().shows_result && game().last->is_full_match();
  const double confetti = has_jackpot ? services_.motion.elapsed(stamping).value_or(0) : 0;
  return column(space::usual,
                {machine(), row(0, {ticket}).padded(space::usual, 0).high(ticket->height), stage.banner})
      .high(grow(0, tallest_machine + tallest_ticket + space::usual, 1.7F))
      .under([this, confetti](Ui& frame, Rect rect) {
        if (game().shows_result) frame.add({"card", Role::tap_area, "", rect}).press = [this] { go_on(); };
        draw_confetti(frame.paint, rect, confetti);
      });
}

Box JokerScreen::way_to_real_game(Ui& ui) {
  if (game().rules == joker::real_rules) return {};
  return ui::button({.id = "real-game",
                     .text = ui.say(text::to_real_game),
                     .action = [this] { set_rules(joker::real_rules); },
                     .look = Look::link,
                     .icon = Icon::next,
                     .name = ui.say(text::to_real_game_name),
                     .text_size = type_size::small})
      .wide(fit());
}

Box JokerScreen::running_total(Ui& ui) {
  const joker::Ledger ledger = shown_ledger();
  const Cents spent = ledger.spent() + (is_rolling() ? joker::ticket_price : 0);
  const Box real = way_to_real_game(ui);
  const std::string sums = ui.say(text::spent_and_won, {ui.say.cents(spent), ui.say.cents(ledger.won())});
  // They include the simplified game's.
  const bool needs_label = !real && spent > 0;
  return row(space::tight, {line(needs_label ? ui.say(text::all_tickets) + " · " + sums : sums,
                                 real ? type::note : type::note.centred()),
                            real})
      .holding_shape(action_text_scale);
}

Box JokerScreen::phone_keypad(Ui& ui) {
  return keypad([this](char digit) { type(digit); },
                ui::button({"random", ui.say(text::random_tip), [this] { pick_at_random(); }}),
                erase_button(ui, [this] { erase(); }))
      .high(grow(of_content, 4 * tallest_button));
}

// Two rows, where height is short.
Box JokerScreen::low_keypad(Ui& ui) {
  const auto five_from = [&](int first, const Box& last) {
    std::vector<Box> buttons;
    for (int digit = first; digit < first + 5; ++digit)
      buttons.push_back(digit_button(digit % joker::base, [this](char typed) { type(typed); }));
    buttons.push_back(last);
    return row(space::snug, buttons).high(grow(touch_target, tallest_button));
  };
  const Box dice = ui::button(
      {"random", ui.say(text::random_tip), [this] { pick_at_random(); }, Look::icon_only, Icon::dice});
  return column(space::snug, {five_from(1, erase_button(ui, [this] { erase(); })), five_from(6, dice)})
      .high(grow(of_content, 2 * tallest_button, 0.4F));
}

Box JokerScreen::actions(Ui& ui) {
  const bool can_repeat = game().last && game().last->rules.digits == game().rules.digits;
  const Box again =
      ui::button({"same-tip", ui.say(text::same_tip), [this] { play(std::to_string(game().last->tip)); }});
  Box primary = primary_button(ui.say(text::draw), [this] { play(saved_->entry); });
  if (game().shows_result)
    primary = primary_button(ui.say(is_rolling() ? text::skip : text::next_round), [this] { go_on(); });
  return row(space::snug, {ui::button(odds_button(services_, "prizes")).wide(grow(64)),
                           can_repeat ? again.wide(grow(64)) : Box(), primary})
      .high(fixed(action_height))
      .holding_shape(action_text_scale);
}

Box JokerScreen::beside_panels(Ui& ui, const Stage& stage) {
  const Content prizes = [this](Flow& flow) {
    flow.heading(flow.ui.say(text::prizes));
    draw_prize_table(flow, game().rules, game().shows_result && !is_rolling() ? game().last->matches() : -1);
    working::offer(flow, working::opening(services_, working::of_ticket(game().rules)));
  };
  const Content ledger = [this](Flow& flow) {
    flow.heading(flow.ui.say(text::your_tickets));
    draw_ledger(flow, shown_ledger());
  };
  const Box left = side_panel("prizes", ui.say(text::prizes), prizes);
  const Box right = side_panel("ledger", ui.say(text::your_tickets), ledger);
  const auto from_the_top = [](const std::vector<Box>& papers) {
    return column(0, {papers[0], papers.size() > 1 ? spacer().high(fixed(space::wide)) : Box(),
                      papers.size() > 1 ? papers[1] : Box(), spacer()})
        .wide(paper_width);
  };
  if (stage.form == Form::tablet) {
    const Box buttons = column(space::usual, {running_total(ui), phone_keypad(ui), actions(ui)});
    return column(space::vast, {picture(ui, stage).wide(grow(0, 620)),
                                row(space::vast, {from_the_top({left}), buttons}).high(grow(0, 330))});
  }
  const Box real = way_to_real_game(ui);
  const Box middle =
      column(space::usual, {picture(ui, stage), low_keypad(ui), actions(ui),
                            real ? row(0, {spacer(), real, spacer()}).high(fixed(touch_target)) : Box(),
                            spacer().high(grow(0, unbounded, 0.001F))})
          .wide(game_width);
  return first_that_fits(
      {row(space::wide + space::tight, {from_the_top({left}), middle, from_the_top({right})}),
       row(space::wide + space::tight, {middle, from_the_top({left, right})})});
}

Box JokerScreen::lay_out(Ui& ui, const Stage& stage) {
  if (stage.form == Form::wide || stage.form == Form::tablet) return beside_panels(ui, stage);
  const Box total = running_total(ui);
  if (stage.form == Form::landscape) {
    const Box buttons = first_that_fits({column(space::snug, {total, phone_keypad(ui), actions(ui)}),
                                         column(space::snug, {total, low_keypad(ui), actions(ui)})});
    return row(space::roomy, {picture(ui, stage).wide(grow(0, unbounded, 1.3F)), buttons.wide(grow(294))});
  }
  const Box top = picture(ui, stage);
  const Box roomy = top.high({roomy_picture, top->height.most, top->height.weight});
  return first_that_fits({column(space::snug, {roomy, total, phone_keypad(ui), actions(ui)}),
                          column(space::snug, {top, total, low_keypad(ui), actions(ui)})});
}

void JokerScreen::draw_menu(Flow& flow) {
  draw_rules_choice(flow, game().rules, [this](joker::Rules rules) { set_rules(rules); });
  flow.buttons({statistics()});
}

Button JokerScreen::statistics() {
  const Action reset = [this] { saved_.change([this](joker::Save& save) { save.reset(saved_.device()); }); };
  const Action bring_back = [this] { saved_.change(&joker::Save::undo_resets); };
  return statistics_button(services_, {[this](Flow& body) { draw_ledger(body, game().ledger); }, reset,
                                       [this] { return saved_->counts.is_reset(); }, bring_back});
}

std::optional<Panel> JokerScreen::modes() {
  const auto body = [this](Flow& flow) {
    const Locale& say = flow.ui.say;
    const auto plate = [](const std::string& number) -> Paint {
      return [number](Ui& ui, Rect rect) {
        ui.paint.fill(rect.inset(0, space::usual), ivory, space::snug);
        fit_text(ui.paint, rect.inset(space::hair), number,
                 {type_size::title, ink_on_colour, true, Align::centre, true});
      };
    };
    const std::string paused = services_.router.screen_of("life").in_progress();
    draw_modes(flow,
               {{"play", say(text::play), showcase()->state, leading_to(services_, joker_place.id),
                 &Materials::lacquer, plate("123")},
                {"to-life", say(text::n_years, {joker::lifetime_years}),
                 paused.empty() ? say(text::life_pitch) : paused, leading_to(services_, "life"),
                 &Materials::lacquer, plate(say.number(joker::lifetime_years))},
                {"check-ticket", say(text::check_ticket), say(text::check_pitch),
                 [this] { services_.dialogs.open(check_panel(services_)); }, &Materials::lacquer, plate("?")},
                odds_mode(services_, "prizes", &Materials::lacquer)},
               statistics());
  };
  return Panel{.title = text::joker, .body = body, .size = Panel::Size::page};
}

std::optional<Panel> JokerScreen::help() {
  return Panel{.title = text::how_to_play,
               .body = [this](Flow& flow) { draw_help(flow, services_, game().rules); },
               .size = Panel::Size::tall};
}

std::optional<Showcase> JokerScreen::showcase() {
  const Locale say = voice_.locale();
  const joker::Ledger& ledger = game().ledger;
  const ReelsView view{game().last ? game().last->rules.digits : game().rules.digits, game().last};
  const bool is_simplified = game().last && game().last->rules != joker::real_rules;
  const std::string sums = say(is_simplified ? text::simplified_game : text::all_tickets) + "\n" +
                           say(text::net) + " " + word_net(say, ledger.won(), ledger.spent());
  return Showcase{&Materials::lacquer, draw_lacquer, ledger.tickets() == 0 ? say(text::joker_pitch) : sums,
                  [view](Ui& ui, Rect rect) { draw_reels(ui, rect, view); }};
}

}  // namespace tippstube
