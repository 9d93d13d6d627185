#include <cmath>

#include "core/joker/odds.h"
#include "web/screens/joker/joker_screen.h"
#include "web/screens/joker/pictures.h"
#include "web/screens/joker/wording.h"
#include "web/screens/lab/lab.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/joker.h"
#include "web/widgets/label.h"
#include "web/widgets/motion.h"
#include "web/widgets/text_box.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr int control_rows = 5;

void draw_congratulations(Ui& ui, Rect line, const std::string& words) {
  const TextStyle style = ui.strong(21, Align::centre);
  Rect box =
      line.centred(std::min(line.width, ui.paint.text_width(words, style) + line.height + gap), line.height);
  const Rect whole = box;
  draw_party_popper(ui.paint, box.cut_left(line.height, 6));
  const bool fits = fit_text(ui.paint, box, words, style);
  ui.add({.name = "🎉 " + words, .rect = whole, .cut_off = !fits});
}

joker::Ticket example_for(joker::Mode mode) {
  constexpr std::array drawn{1235, 1289, 8934};
  return {{mode, joker::short_length}, 1234, drawn[static_cast<int>(mode)]};
}

}  // namespace

float JokerScreen::controls_height(Rect room) const {
  return std::clamp(room.height * 0.44F, 220.0F, control_rows * 60.0F);
}

void JokerScreen::draw(Ui& ui, const Stage& stage) {
  draw_card(ui, stage.card);
  draw_controls(ui, stage.controls);
  draw_confetti(ui.paint, stage.card, session_.elapsed(Motion::confetti).value_or(0));
}

void JokerScreen::draw_card(Ui& ui, Rect card) {
  TicketView view{game().rules, encode_utf8(entry_)};
  if (game().shows_result) {
    view.ticket = game().last;
    ui.add({"card", Role::tap_area, "", card}).press = [this] { go_on(); };
  }
  if (const auto seconds = session_.elapsed(Motion::digits))
    view.turned = static_cast<float>(*seconds / seconds_per_digit);

  const Rect room = card.inset(card.width < 340 ? 12 : 20, gap);
  const float verdict = room.height < 200 ? 52 : (room.height < 270 ? 68 : 94);
  const float ticket = ticket_height({0, 0, room.width, room.height - verdict}, game().rules.digits);
  Rect block = room.centred(room.width, ticket + verdict);
  draw_ticket(ui, block.cut_top(ticket, verdict > 52 ? gap : 0), view);
  if (!session_.elapsed(Motion::digits)) draw_verdict(ui, block);
}

void JokerScreen::draw_verdict(Ui& ui, Rect area) const {
  const Rect headline = area.cut_top(26);
  const Rect remark = area.cut_top(std::min(area.height, 34.0F));
  if (!game().shows_result) {
    const std::string mean = ui.say.cents(std::llround(mean_prize(game().rules).value()));
    label(ui, headline, ui.say(text::enter_tip, {game().rules.digits}), ui.strong(17, Align::centre));
    return label(ui, remark, ui.say(text::ticket_terms, {ui.say.cents(joker::ticket_price), mean}),
                 ui.small(Align::centre));
  }
  const joker::Ticket& ticket = *game().last;
  const std::string prize = ticket.prize() > 0 ? ui.say.cents(ticket.prize()) : "";
  if (ticket.is_full_match()) {
    draw_congratulations(ui, headline, ui.say(text::congratulations));
    const std::string winnings = ui.say(text::you_win, {prize});
    if (area.height < line_pitch(ui.small()))
      return label(ui, remark, winnings + " " + word_rarity(ui.say, ticket), ui.small(Align::centre));
    label(ui, remark, winnings, tinted(ui.strong(19, Align::centre), ui.colours.good));
    return label(ui, area, word_rarity(ui.say, ticket), ui.small(Align::centre));
  }
  label(ui, headline, joined({word_matches(ui.say, ticket), prize}, " · "), ui.strong(21, Align::centre));
  label(ui, remark, word_rarity(ui.say, ticket), ui.small(Align::centre));
}

void JokerScreen::draw_controls(Ui& ui, Rect area) {
  const float between = area.height < 250 ? 5 : gap;
  Rect actions = area.cut_bottom(area.row(0, control_rows, between).height, between);
  const Rect spare = keypad(ui, area, [this](char digit) { type(digit); }, [this] { erase(); });
  button(ui, spare, {"random", ui.say(text::random_tip), [this] {
                       set_entry(decode_utf8(
                           padded(game().rules, session_.chances.tips.below(number_count(game().rules)))));
                       session_.announce(session_.say(text::tip_is, {encode_utf8(entry_)}));
                     }});
  if (game().last && game().last->rules.digits == game().rules.digits) {
    button(ui, actions.cut_left(spare.width, between),
           {"same-tip", ui.say(text::same_tip), [this] { play(std::to_string(game().last->tip)); }});
  }
  if (game().shows_result) {
    primary_button(ui, actions, ui.say(text::next_round), [this] { go_on(); });
  } else {
    primary_button(ui, actions, ui.say(text::draw), [this] { play(encode_utf8(entry_)); });
  }
}

void JokerScreen::draw_side(Flow& flow) {
  // Neither the table nor the ledger may tell the result before the digits do.
  const bool is_turning = session_.elapsed(Motion::digits).has_value();
  joker::Ledger ledger = game().ledger;
  if (is_turning) --ledger.tickets_by_matches[game().last->matches()];
  flow.heading(flow.ui.say(text::prizes));
  draw_prize_table(flow, game().rules, game().shows_result && !is_turning ? game().last->matches() : -1);
  flow.heading(flow.ui.say(text::your_tickets));
  draw_ledger(flow, ledger);
}

void JokerScreen::draw_menu(Flow& flow) {
  const Locale& say = flow.ui.say;
  const joker::Rules rules = game().rules;
  flow.choice({"mode", say(text::joker_mode), say.each(text::joker_modes), static_cast<int>(rules.mode),
               [this, rules](int index) { set_rules({static_cast<joker::Mode>(index), rules.digits}); }});
  flow.choice({"digits",
               say(text::joker_length),
               {say(text::n_digits, {joker::short_length}), say(text::n_digits, {joker::long_length})},
               rules.digits == joker::short_length ? 0 : 1,
               [this, rules](int index) {
                 set_rules({rules.mode, index == 0 ? joker::short_length : joker::long_length});
               }});
  flow.buttons({statistics_button(
      session_, [this](Flow& body) { draw_ledger(body, game().ledger); },
      [this] { session_.commit(joker::Game{game().rules}); })});
}

Button JokerScreen::header_button() {
  return {"odds", session_.say(text::odds), [this] { session_.open(joker_lab(session_)); }};
}

Panel JokerScreen::help() {
  return {.title = text::how_to_play,
          .body =
              [this](Flow& flow) {
                const Locale& say = flow.ui.say;
                const joker::Ticket example = example_for(game().rules.mode);
                flow.paragraph(say(text::joker_help_goal));
                flow.paragraph(say(text::joker_help_modes[static_cast<int>(example.rules.mode)]));
                draw_ticket(flow.ui, flow.take(160, 12), {.rules = example.rules, .ticket = example});
                flow.paragraph(say(text::joker_help_prizes, {say.cents(joker::ticket_price)}));
                draw_prize_table(flow, game().rules);
                draw_key_list(flow, text::joker_keys);
              },
          .size = Panel::Size::tall};
}

}  // namespace tippstube
