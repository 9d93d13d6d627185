#include "web/screens/joker/pictures.h"

#include <algorithm>

#include "core/joker/odds.h"
#include "core/typed_text.h"
#include "web/text/joker.h"
#include "web/widgets/chart.h"
#include "web/widgets/label.h"
#include "web/widgets/motion.h"
#include "web/widgets/table.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr float caption_height = 20;
constexpr float marks_share = 0.36F;  // of a cell's side
constexpr float tile_share = 1.1F;
constexpr float cells_high = 1 + marks_share + tile_share;

enum class Verdict { none, match, mismatch };

float cell_gap(int digits) { return digits > joker::short_length ? 5 : 8; }

// Exact mode can only judge once every digit is up.
Verdict verdict_at(const TicketView& view, int step) {
  if (!view.ticket) return Verdict::none;
  const joker::Ticket& ticket = *view.ticket;
  if (view.rules.mode == joker::Mode::exact) {
    if (view.turned < view.rules.digits) return Verdict::none;
    if (ticket.is_full_match()) return Verdict::match;
    return padded(view.rules, ticket.tip)[step] != padded(view.rules, ticket.drawn)[step] ? Verdict::mismatch
                                                                                          : Verdict::none;
  }
  if (view.turned < step + 1 || step > ticket.matches()) return Verdict::none;
  return step < ticket.matches() ? Verdict::match : Verdict::mismatch;
}

void draw_ball(Ui& ui, Rect cell, char digit, float turned, Verdict verdict) {
  const float radius = cell.width / 2;
  if (turned < 1) ui.paint.ring(cell.centre(), radius, ui.colours.key, 2);
  if (turned <= 0) return ui.paint.text(cell, "?", {radius * 0.8F, ui.colours.dim, true, Align::centre});
  const bool matches = verdict == Verdict::match;
  ui.paint.disc(cell.centre(), radius * ease_out(turned), matches ? green : ui.colours.key);
  if (turned > 0.4F)
    ui.paint.text(cell, std::string{digit},
                  {radius * 1.1F, matches ? ink_on_colour : ui.colours.ink, true, Align::centre});
}

void draw_tile(Ui& ui, Rect cell, const std::string& digit, Verdict verdict, bool is_next) {
  const float radius = std::min(key_radius, cell.width / 4);
  ui.paint.fill(cell, ui.colours.key, radius);
  if (verdict == Verdict::match) ui.paint.outline(cell, ui.colours.good, radius, 3);
  if (is_next)
    ui.paint.fill({cell.x + cell.width * 0.28F, cell.bottom() - cell.height * 0.22F, cell.width * 0.44F, 3},
                  ui.colours.ink, 1.5F);
  ui.paint.text(cell, digit, ui.strong(cell.width * 0.62F, Align::centre));
}

// What doesn't fit the tiles is shown as it was typed, never cut to fit.
void draw_raw_entry(Ui& ui, Rect row, const std::string& entry) {
  ui.paint.fill(row, ui.colours.key, key_radius);
  fit_text(ui.paint, row.inset(gap, 2), excerpt(entry, max_input_length),
           ui.strong(std::min(row.height * 0.55F, 36.0F), Align::centre));
}

bool fits_tiles(const std::string& entry, int digits) {
  return std::ssize(entry) <= digits && std::ranges::all_of(entry, is_digit);
}

}  // namespace

float ticket_height(Rect room, int digits) {
  const float side = std::min(room.column(0, digits, cell_gap(digits)).width, 88.0F);
  return std::min(room.height, side * cells_high + 2 * caption_height);
}

void draw_ticket(Ui& ui, Rect area, const TicketView& view) {
  const int digits = view.rules.digits;
  const float caption = area.height > 120 ? caption_height : 0;
  const float side = std::max((area.height - 2 * caption) / cells_high, 4.0F);
  const float full_width = area.width;
  Rect column = area.centred(digits * (side + cell_gap(digits)) - cell_gap(digits), area.height);
  const Rect above = column.cut_top(caption);
  const Rect balls = column.cut_top(side);
  const Rect marks = column.cut_top(side * marks_share);
  const Rect tiles = column.cut_top(side * tile_share);
  if (caption > 0) ui.paint.text(above, ui.say(text::drawn), ui.small(Align::centre));
  if (caption > 0)
    ui.paint.text({column.x, column.y + 3, column.width, caption - 3}, ui.say(text::your_tip),
                  ui.small(Align::centre));

  const std::string drawn = padded(view.rules, view.ticket ? view.ticket->drawn : 0);
  const std::string tip = view.ticket ? padded(view.rules, view.ticket->tip) : view.entry;
  if (!fits_tiles(tip, digits)) draw_raw_entry(ui, tiles.centred(full_width, tiles.height), tip);
  for (int step = 0; step < digits; ++step) {
    const int place = counted_place(view.rules, step);
    const Verdict verdict = verdict_at(view, step);
    const auto cell = [&](Rect row) { return row.column(place, digits, cell_gap(digits)); };
    draw_ball(ui, cell(balls), drawn[place], view.ticket ? std::min(view.turned - step, 1.0F) : 0, verdict);
    const bool matches = verdict == Verdict::match;
    if (verdict != Verdict::none)
      draw_icon(ui.paint, matches ? Icon::check : Icon::cross, cell(marks).inset(marks.height * 0.12F),
                matches ? ui.colours.good : ui.colours.dim);
    if (fits_tiles(tip, digits))
      draw_tile(ui, cell(tiles), place < std::ssize(tip) ? tip.substr(place, 1) : "", verdict,
                place == std::ssize(tip));
  }
  const bool is_up = view.ticket && view.turned >= digits;
  ui.add({.name = is_up ? ui.say(text::drawn_is, {drawn}) : ui.say(text::nothing_drawn), .rect = balls});
  ui.add({.name = tip.empty() ? ui.say(text::your_tip) : ui.say(text::tip_is, {tip}), .rect = tiles});
}

void draw_prize_table(Flow& flow, joker::Rules rules, int marked_matches) {
  const Locale& say = flow.ui.say;
  Table prizes{say(text::prizes), say.each(text::prize_columns)};
  for (const joker::Tier& tier : tiers(rules)) {
    if (tier.matches == marked_matches) prizes.marked_row = static_cast<int>(prizes.rows.size());
    const Fraction chance = tier.chance.reduced();
    prizes.rows.push_back({say.number(tier.matches),
                           say(text::chance_in, {chance.numerator, chance.denominator}),
                           say.cents(tier.prize)});
  }
  table(flow, prizes);
  if (rules.digits == joker::long_length)
    flow.note(say(text::jackpot_assumed, {say.cents(joker::prizes.back())}));
}

void draw_ledger(Flow& flow, const joker::Ledger& ledger) {
  const Locale& say = flow.ui.say;
  flow.facts({{say(text::tickets), say.number(ledger.tickets())},
              {say(text::spent), say.cents(ledger.spent())},
              {say(text::won), say.cents(ledger.won())},
              {say(text::net), say.cents(ledger.won() - ledger.spent())}});
  if (ledger.tickets() == 0) return flow.note(say(text::nothing_played));
  BarChart matches{.id = "ledger-chart",
                   .name = say(text::your_tickets),
                   .category_label = say(text::matching_digits),
                   .y = {say(text::tickets)},
                   .bars = {say(text::tickets)}};
  std::span<const std::int64_t> counts = ledger.tickets_by_matches;
  while (std::ssize(counts) > joker::short_length + 1 && counts.back() == 0)
    counts = counts.first(counts.size() - 1);
  for (const std::int64_t count : counts) {
    matches.categories.push_back(say.number(std::ssize(matches.categories)));
    matches.bars.values.push_back(static_cast<double>(count));
  }
  chart(flow, matches);
}

}  // namespace tippstube
