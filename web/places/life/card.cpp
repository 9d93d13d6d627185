#include "web/places/life/card.h"

#include <cmath>

#include "web/kit/ticket/phrases.h"
#include "web/kit/ticket/wording.h"
#include "web/places/life/phrases.h"
#include "web/text/figures.h"
#include "web/widgets/parts.h"

namespace tippstube::life {
namespace {

using namespace ui;
using namespace joker;

std::string word_best_win(const Locale& say, const Story& story) {
  const std::optional<Win> best = best_win(story.wins);
  if (!best) return say(story.rank ? text::never_won : text::nothing_won_yet);
  return say(story.rank ? text::best_win_was : text::best_win_so_far,
             {say.date(day_of_draw(story.life, best->draw)), say.cents(best->prize)});
}

std::string word_rank(const Locale& say, const Story& story) {
  const std::string better = word_chance(say, story.rank->better);
  const std::string place =
      story.wins.empty() ? say(text::no_life_is_worse, {word_chance(say, 1 - story.rank->better), better})
                         : say(text::rank_is, {word_chance(say, story.rank->worse), better});
  return place + " " + say(text::lives_ahead, {word_chance(say, story.rank->ahead)});
}

Box figure(const std::string& label, const std::string& value, Colour Palette::* tone) {
  return column(0, {lettering(value, type::heading.in(tone).centred()),
                    lettering(label, type::caption.centred())})
      .wide(grow(0))
      .over([=](Ui& ui, Rect rect) { ui.add({.name = label + ": " + value, .rect = rect}); });
}

// At the end they must add up to the net result as it is shown.
Box figures(const Locale& say, const Story& story) {
  const auto sum = [&](Cents cents) {
    return story.rank && cents % cents_per_euro != 0 ? say.cents(cents) : word_sum(say, cents);
  };
  return row(space::usual,
             {figure(say(text::spent), sum(story.spent()), &Palette::bad),
              figure(say(text::won), sum(story.won()), &Palette::good),
              figure(say(text::tickets), say.number(story.draws * story.life.habit.tickets), &Palette::ink)});
}

// The calendar's year while they pass, and at the end the net result.
Box head(const Locale& say, const Story& story) {
  const int year = date_of(day_of_draw(story.life, std::max(story.draws, 1))).year;
  const int years = story.life.habit.years;
  const bool is_ahead = story.won() > story.spent();
  const std::string tip = say(text::tip_short, {padded(story.life.rules, story.life.tip)});
  const Box large = story.rank ? line(word_net(say, story.won(), story.spent()),
                                      type::display.in(is_ahead ? &Palette::good : &Palette::bad))
                               : line(std::to_string(year), type::display);
  const std::string age = story.rank
                              ? say(text::net_after_years, {say(text::life_years, years)})
                              : say(text::year_of, {std::min(story.draws / draws_a_year + 1, years), years});
  const Box sides = row(
      space::usual, {large.wide(grow(0, unbounded, 1.4F)),
                     column(0, {line(tip, type::strong.to_the_right()), line(age, type::note.to_the_right())})
                         .wide(grow(0))});
  return column(0, {sides, prose(word_game(say, story.life.rules) + " · " + word_habit(say, story.life),
                                 type::caption)});
}

}  // namespace

std::string word_sum(const Locale& say, Cents sum) {
  return say.euros((sum + cents_per_euro / 2) / cents_per_euro);
}

std::string word_habit(const Locale& say, const Life& life) {
  const Habit& habit = life.habit;
  const bool has_own_jackpot = life.rules.digits == long_length && habit.jackpot != Habit{}.jackpot;
  return joined(
      {say(text::tickets_at_price, {say(text::tickets_a_draw, habit.tickets), say.cents(habit.price)}),
       has_own_jackpot ? say(text::own_jackpot, {word_sum(say, habit.jackpot)}) : ""},
      ", ");
}

std::string word_so_far(const Locale& say, const Story& story) {
  const std::string years =
      say.decimal(static_cast<double>(story.draws) / draws_a_year, story.draws % draws_a_year == 0 ? 0 : 1);
  return say(text::after_tickets,
             {years, story.life.habit.years, say.cents(story.spent()), say.cents(story.won())});
}

std::string word_life(const Locale& say, const Story& story) {
  const Habit& habit = story.life.habit;
  return joined({say(text::life_was, {padded(story.life.rules, story.life.tip),
                                      say(text::life_years, habit.years), say.cents(story.spent()),
                                      say.cents(story.won()), word_net(say, story.won(), story.spent())}),
                 word_best_win(say, story), word_rank(say, story),
                 say(text::jar_would_hold, {say.cents(story.spent())}),
                 word_game(say, story.life.rules) + ", " + word_habit(say, story.life) + "."},
                " ");
}

Box card(const Ui& ui, const Story& story) {
  const Locale& say = ui.say;
  const Box pictures = drift_and_jar(ui, story).high(grow(96));
  // While it changes, it keeps to one line, or the picture would jump.
  const Box best = story.rank ? prose(word_best_win(say, story), type::strong.at(type_size::compact))
                              : line(word_best_win(say, story), type::compact.centred());
  const Box rank = story.rank ? prose(word_rank(say, story), type::compact) : Box();
  const Box words = column(space::usual, {figures(say, story), column(space::tight, {best, rank})});
  return first_that_fits(
             {column(space::usual, {head(say, story), pictures, words}),
              row(space::wide, {column(space::tight, {head(say, story), pictures.high(grow(0))}),
                                column(space::tight, {figures(say, story), best.high(grow(0)),
                                                      rank ? rank.high(grow(0, unbounded, 2)) : Box()})
                                    .wide(grow(240))})})
      .high(grow(0));
}

}  // namespace tippstube::life
