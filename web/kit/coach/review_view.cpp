// The exact figures of a review.
#include <algorithm>
#include <cmath>

#include "core/mastermind/candidates.h"
#include "web/kit/coach/phrases.h"
#include "web/kit/coach/review.h"
#include "web/kit/pegboard/pegs.h"
#include "web/kit/pegboard/turns.h"
#include "web/kit/pegboard/wording.h"
#include "web/kit/tutor/fact_words.h"
#include "web/widgets/chart.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr double least_luck = 0.05;  // in guesses

const char* estimate_mark(bool exact) { return exact ? "" : "≈\u00A0"; }

// A cost too small for two places gets more, so that a mistake never reads as 0.00. None is below a
// millionth.
std::string figure(const Locale& say, double guesses, bool exact) {
  int places = 2;
  while (guesses > 1e-7 && std::round(guesses * std::pow(10, places)) == 0) ++places;
  return estimate_mark(exact) + say.decimal(guesses, places);
}

std::string word_verdict(const Locale& say, const ReviewRow& row, Shortcut shortcut) {
  if (row.played.total > row.best.total) return say(text::costs, {figure(say, row.cost(), row.is_exact())});
  return say(row.is_exact() || shortcut != Shortcut::none ? text::best : text::none_better_found);
}

// Why the guess could not be the code; empty if it could.
std::string word_ruling_out(const Locale& say, const Position& game, int index) {
  const Code& guess = game.turns[index].guess;
  const std::span<const Turn> earlier = std::span(game.turns).first(index);
  const auto row = row_ruling_out(earlier, guess);
  return row ? say(text::already_ruled_out, {*row + 1}) + " " + word_objection(say, earlier, guess) : "";
}

std::string word_remarks(const Locale& say, const Position& game, int index, const ReviewRow& row) {
  std::vector<std::string> remarks{word_ruling_out(say, game, index)};
  if (remarks.front().empty() && row.before == 1) remarks.push_back(say(text::only_code_left));
  const Shortcut shortcut = shortcut_at(game, index);
  if (shortcut == Shortcut::opening) remarks.push_back(say(text::openings_equal));
  if (shortcut == Shortcut::last_row && row.before > 1) remarks.push_back(say(text::last_row));
  const auto chance = [&](const RatedGuess& rated) {
    return say.percent(1 - static_cast<double>(rated.misses) / row.before, 1);
  };
  if (row.played.misses > row.best.misses)
    remarks.push_back(
        say(text::risked_the_game, {*rows_left_at(game, index), chance(row.best), chance(row.played)}));
  const Phrase& gain = game.devious ? text::devious_answer : text::lucky;
  // No answer is worse than the worst, though an estimate may make it look so.
  if ((game.devious ? row.luck : std::abs(row.luck)) >= least_luck)
    remarks.push_back(
        say(row.luck > 0 ? gain : text::unlucky, {figure(say, std::abs(row.luck), row.is_exact())}));
  return joined(remarks, " ");
}

Box best_guess_box(const Locale& say, const ReviewRow& row, Shortcut shortcut) {
  constexpr float peg = 25;
  const Phrase& proved =
      shortcut == Shortcut::last_row && row.before > 1 ? text::was_best_of_many : text::was_best;
  const std::string words = say(row.best.exact ? proved : text::was_best_found);
  const Box pegs = art([guess = row.best.guess](Ui& ui, Rect rect) { draw_code(ui, rect, guess); });
  return ui::row(space::snug, {lettering(words, type::note).wide(fit()),
                               pegs.wide(fixed(row.best.guess.length * peg)), spacer()})
      .high(fixed(peg))
      .over([name = words + " " + word_code(row.best.guess)](Ui& ui, Rect rect) {
        ui.add({.name = name, .rect = rect});
      });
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

void Review::draw_summary(Flow& flow) const {
  const Locale& say = flow.ui.say;
  const bool exact = std::ranges::all_of(rows_, &ReviewRow::is_exact);
  auto [cost, luck] = *totals();
  const Phrase& gain = position_.devious ? text::saved_by_answers : text::guesses_saved;
  if (position_.devious) luck = std::max(luck, 0.0);
  std::vector<Figure> figures{
      {say(text::accuracy), estimate_mark(exact) + say.percent(accuracy_percent() / 100.0, 0)},
      {say(text::guesses_lost), figure(say, cost, exact)},
      {say(luck < 0 ? text::lost_to_luck : gain), figure(say, std::abs(luck), exact)}};
  if (!game_.hinted_rows.empty()) figures.erase(figures.begin());  // it would be the coach's
  flow.facts(figures);
  if (!exact) flow.note(say(text::review_estimated));
}

void Review::draw_row(Flow& flow, int index) const {
  const Locale& say = flow.ui.say;
  const ReviewRow& rated = rows_[index];
  const Shortcut shortcut = shortcut_at(position_, index);
  const bool is_flawed = rated.played.total > rated.best.total;
  const bool is_solved = has_won(index);
  const auto flaw = rated.cost() >= worth_telling ? &Palette::bad : &Palette::accent;
  const RowVerdict word = verdicts(say)[index];
  const Box verdict =
      is_hinted(index) || is_solved
          ? line(word.word, type::strong.in(word.tone))
          : line(word_verdict(say, rated, shortcut), type::strong.in(is_flawed ? flaw : &Palette::good));
  const std::string codes =
      say.number(rated.before) + " → " + (is_solved ? say(text::solved) : say.number(rated.after));
  flow.ui.paint.fill(flow.take(1, space::snug), flow.ui.colours.raised);
  flow.add(turn_box(say, index, game_.turns[index]), space::hair);
  flow.add(first_that_fits({row(space::usual, {verdict.wide(grow()), line(codes, type::strong).wide(fit())}),
                            column(0, {verdict, line(codes, type::compact)})}),
           space::hair);
  flow.add(prose(word_remarks(say, position_, index, rated), type::note), space::hair);
  if (is_flawed) flow.add(best_guess_box(say, rated, shortcut), 0);
  flow.skip(space::snug);
}

Panel Review::panel() {
  return {.title = text::figures,
          .body = [this](Flow& flow) { draw(flow); },
          .size = Panel::Size::tall,
          .is_about_position = true};
}

void Review::draw(Flow& flow) {
  const Locale& say = flow.ui.say;
  if (game_.turns.empty()) return flow.note(say(text::nothing_to_review));
  if (glance_.is_running() || job_.is_running()) {
    return flow.add(progress(say, "review-progress", say(text::thinking),
                             job_.is_running() ? job_.progress() : 0, [this] {
                               glance_.cancel();
                               job_.cancel();
                             }));
  }
  if (!job_.reply()) {
    if (job_.has_failed()) flow.note(say(text::job_failed));
    return flow.buttons({{"review-again", say(text::review_again), [this] { start(); }}});
  }
  const ReviewRow& first = rows_.front();
  flow.paragraph(position_.devious
                     ? say(text::best_play_needs_at_most, {first.best.total / first.before})
                     : say(text::best_play_needs,
                           {estimate_mark(first.best.exact) +
                            say.decimal(static_cast<double>(first.best.total) / first.before, 1)}));
  draw_summary(flow);
  for (int index = 0; index < std::ssize(rows_); ++index) draw_row(flow, index);
  flow.skip(space::usual);
  std::vector<int> codes_by_row{rows_.front().before};
  for (const ReviewRow& row : rows_) codes_by_row.push_back(row.after);
  draw_narrowing(flow, codes_by_row);
  flow.note(say(position_.devious ? text::devious_review_explained : text::review_explained));
  const bool has_risked =
      std::ranges::any_of(rows_, [](const ReviewRow& row) { return row.played.misses > 0; });
  if (!position_.devious && (has_risked || std::ssize(rows_) == position_.rows))
    flow.note(say(text::losses_explained));
}

}  // namespace tippstube
