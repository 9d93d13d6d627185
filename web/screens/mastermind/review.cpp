#include "web/screens/mastermind/review.h"

#include <algorithm>
#include <cmath>

#include "core/mastermind/candidates.h"
#include "web/screens/mastermind/pegs.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/coach.h"
#include "web/text/common.h"
#include "web/widgets/chart.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr double budget_seconds = 6;
constexpr double luck_worth_telling = 0.05;
constexpr double costly = 0.25;
constexpr float retry_width = 84;
constexpr float number_width = 22;
constexpr float peg_width = 32;
constexpr float least_verdict_width = 250;  // for it to stand beside the pegs

const char* estimate_mark(bool exact) { return exact ? "" : "≈\u00A0"; }

// A cost too small for two places gets a third, so that a mistake never reads as 0.00.
std::string figure(const Locale& say, double guesses, bool exact) {
  const bool is_tiny = guesses != 0 && std::abs(guesses) < 0.005;
  return estimate_mark(exact) + say.decimal(guesses, is_tiny ? 3 : 2);
}

std::string word_verdict(const Locale& say, const ReviewRow& row, Shortcut shortcut) {
  if (row.played.total > row.best.total) return say(text::costs, {figure(say, row.cost(), row.is_exact())});
  return say(row.is_exact() || shortcut != Shortcut::none ? text::best : text::none_better_found);
}

std::string word_remarks(const Locale& say, const Situation& game, int index, const ReviewRow& row) {
  std::vector<std::string> remarks;
  // Of several rows that rule it out, the latest is the freshest in the player's mind.
  const std::vector<Turn> latest_first(game.turns.rend() - index, game.turns.rend());
  if (const auto back = row_ruling_out(latest_first, row.played.guess)) {
    remarks.push_back(say(text::already_ruled_out, {index - *back}));
  } else if (row.before == 1) {
    remarks.push_back(say(text::only_code_left));
  }
  const Shortcut shortcut = shortcut_at(game, index);
  if (shortcut == Shortcut::opening) remarks.push_back(say(text::openings_equal));
  if (shortcut == Shortcut::last_row && row.before > 1) remarks.push_back(say(text::last_row));
  const auto chance = [&](const RatedGuess& rated) {
    return say.percent(1 - static_cast<double>(rated.misses) / row.before, 1);
  };
  if (row.played.misses > row.best.misses && !game.is_devious)
    remarks.push_back(
        say(text::risked_the_game, {*rows_left_at(game, index), chance(row.best), chance(row.played)}));
  const Phrase& setback = game.is_devious ? text::devious_answer : text::unlucky;
  if (std::abs(row.luck) >= luck_worth_telling)
    remarks.push_back(
        say(row.luck > 0 ? text::lucky : setback, {figure(say, std::abs(row.luck), row.is_exact())}));
  return joined(remarks, " ");
}

void draw_played(Ui& ui, Rect area, int index, const Turn& turn) {
  const int pegs = turn.guess.length;
  ui.add({.name = word_row(ui.say, index, turn), .rect = area});
  ui.paint.text(area.cut_left(number_width), std::to_string(index + 1), ui.small());
  draw_code(ui, area.cut_left(std::min(pegs * peg_width, area.width - pins_width(pegs) - 4), 4), turn.guess);
  draw_pins(ui, area.cut_left(pins_width(pegs)), pegs, turn.pins);
}

void draw_verdict(Ui& ui, Rect line, const Situation& game, int index, const ReviewRow& row) {
  const bool is_solved = game.turns[index].pins.black == game.shape.pegs;
  const std::string codes =
      ui.say.number(row.before) + " → " + (is_solved ? ui.say(text::solved) : ui.say.number(row.after));
  const TextStyle style = ui.strong(15, Align::right);
  const Rect counts =
      line.cut_right(std::min(ui.paint.text_width(codes, style) + 1, line.width * 0.45F), space::usual);
  const Colour flaw = row.cost() >= costly ? ui.colours.bad : ui.colours.accent;
  label(ui, line, word_verdict(ui.say, row, shortcut_at(game, index)),
        tinted(ui.strong(), row.played.total > row.best.total ? flaw : ui.colours.good));
  label(ui, counts, codes, style);
}

void draw_best(Ui& ui, Rect line, const ReviewRow& row, Shortcut shortcut) {
  const Phrase& proved =
      shortcut == Shortcut::last_row && row.before > 1 ? text::was_best_of_many : text::was_best;
  const std::string words = ui.say(row.best.exact ? proved : text::was_best_found);
  ui.add({.name = words + " " + word_code(row.best.guess), .rect = line});
  ui.paint.text(line.cut_left(ui.paint.text_width(words, ui.small()), 6), words, ui.small());
  draw_code(ui, line.cut_left(std::min(line.width, row.best.guess.length * line.height)), row.best.guess);
}

void draw_row(Flow& flow, const Situation& game, int index, const ReviewRow& row, Action try_again) {
  Ui& ui = flow.ui;
  ui.paint.fill(flow.take(1, 6), ui.colours.key);
  Rect head = flow.take(touch_target, 2);
  const Rect retry = head.cut_right(retry_width, 4);
  const float played_width = number_width + game.shape.pegs * peg_width + 4 + pins_width(game.shape.pegs);
  draw_played(ui, head.cut_left(std::min(played_width, head.width), space::usual), index, game.turns[index]);
  draw_verdict(ui, head.width >= least_verdict_width ? head.inset(4, 0) : flow.take(22, 1), game, index, row);
  flow.paragraph(word_remarks(ui.say, game, index, row), ui.small(), 2);
  if (row.played.total > row.best.total) draw_best(ui, flow.take(25, 0), row, shortcut_at(game, index));
  flow.skip(6);
  button(ui, retry,
         {.id = "retry-" + std::to_string(index),
          .text = ui.say(text::try_again),
          .action = std::move(try_again),
          .name = ui.say(text::try_again_row, {index + 1}),
          .text_size = 13});
}

void draw_summary(Flow& flow, const std::vector<ReviewRow>& rows, bool is_devious) {
  const Locale& say = flow.ui.say;
  const bool exact = std::ranges::all_of(rows, &ReviewRow::is_exact);
  double cost = 0;
  double luck = 0;
  for (const ReviewRow& row : rows) {
    cost += row.cost();
    luck += row.luck;
  }
  // Rounded down, so that only flawless play gets 100%.
  const std::string share =
      estimate_mark(exact) + say.percent(std::floor(accuracy(rows) * 100 + 1e-9) / 100, 0);
  const Phrase& setback = is_devious ? text::lost_to_answers : text::lost_to_luck;
  flow.facts({{say(text::accuracy), share},
              {say(text::guesses_lost), figure(say, cost, exact)},
              {say(luck < 0 ? setback : text::guesses_saved), figure(say, std::abs(luck), exact)}});
  if (!exact) flow.note(say(text::review_estimated));
}

}  // namespace

void draw_narrowing(Flow& flow, const std::vector<int>& codes_by_row) {
  const Locale& say = flow.ui.say;
  Line left{.name = say(text::codes_left_axis), .dots = true};
  for (const int codes : codes_by_row)
    left.samples.push_back({static_cast<double>(left.samples.size()), static_cast<double>(codes)});
  chart(flow, LineChart{"narrowing",
                        left.name,
                        {say(text::after_guess)},
                        {.label = left.name, .logarithmic = true},
                        {left},
                        true});
}

void Review::follow(const Situation* game) {
  if (game == nullptr && rows_.is_running()) rows_.reset();
  if (game != nullptr && !game->turns.empty())
    rows_.want({static_cast<const Position&>(*game), budget_seconds});
}

Box Review::highlights(const Locale& say, const Situation& game, bool was_helped) const {
  if (game.turns.empty()) return {};
  std::string best = rows_.is_running() ? say(text::thinking) : say(text::not_reviewed);
  Box mattered = spacer();
  if (const auto& rows = rows_.reply()) {
    const ReviewRow& first = rows->front();
    best = say(text::best_play_needs, {estimate_mark(first.best.exact) +
                                       say.decimal(static_cast<double>(first.best.total) / first.before, 1)});
    const auto dearest = std::ranges::max_element(*rows, {}, &ReviewRow::cost);
    const auto index = dearest - rows->begin();
    const bool is_proved = std::ranges::all_of(*rows, &ReviewRow::is_exact);
    mattered =
        line(say(is_proved && !was_helped ? text::all_best : text::none_costly), type::compact).high(grow());
    if (dearest->cost() > 0) {
      const Box pegs =
          art([guess = game.turns[index].guess](Ui& ui, Rect rect) { draw_code(ui, rect, guess); });
      mattered =
          row(space::usual,
              {line(say(text::mattered_most, {index + 1, figure(say, dearest->cost(), dearest->is_exact())}),
                    type::compact)
                   .high(grow()),
               pegs.wide(fixed(game.shape.pegs * space::vast))});
    }
  }
  return column(0, {line(best, type::note), mattered.high(fixed(36))});
}

void Review::draw(Flow& flow, const Situation& game, const std::function<void(int)>& try_again) {
  const Locale& say = flow.ui.say;
  if (game.turns.empty()) return flow.note(say(text::nothing_to_review));
  if (rows_.is_running())
    return flow.add(
        progress("review-progress", say(text::thinking), rows_.progress(), [this] { rows_.cancel(); }));
  if (!rows_.reply()) {
    const Action again = [this, game] {
      rows_.reset();
      follow(&game);
    };
    if (rows_.has_failed()) flow.note(say(text::job_failed));
    return flow.buttons({{"review-again", say(text::review_again), again}});
  }
  const std::vector<ReviewRow>& rows = *rows_.reply();
  draw_summary(flow, rows, game.is_devious);
  for (int index = 0; index < std::ssize(rows); ++index)
    draw_row(flow, game, index, rows[index], [try_again, index] { try_again(index); });
  flow.skip(space::usual);
  std::vector<int> codes_by_row{rows.front().before};
  for (const ReviewRow& row : rows) codes_by_row.push_back(row.after);
  draw_narrowing(flow, codes_by_row);
  flow.note(say(text::review_explained));
  const bool has_risked =
      std::ranges::any_of(rows, [](const ReviewRow& row) { return row.played.misses > 0; });
  if (has_risked || std::ssize(rows) == game.rows) flow.note(say(text::losses_explained));
}

}  // namespace tippstube
