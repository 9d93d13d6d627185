// The daily code: today, a calendar of earlier days, and their statistics.
#include <algorithm>

#include "web/kit/pegboard/phrases.h"
#include "web/places/mastermind/panels.h"
#include "web/places/mastermind/phrases.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;
using Choose = std::function<void(Day)>;

constexpr int days_in_a_week = 7;

Day oldest_day(Day today) { return std::max(0, today - daily_archive_days); }
Day first_of_month(Day day) { return day - date_of(day).day + 1; }

// The newest that is not finished.
std::optional<Day> next_unplayed(const DailyLog& log, Day today) {
  for (Day day = today; day >= oldest_day(today); --day) {
    if (log.result_of(day).state < DayState::failed) return day;
  }
  return std::nullopt;
}

bool was_begun(const DailyAttempt* attempt) { return attempt != nullptr && attempt->game.is_begun(); }

Box day_cell(const Locale& say, const DailyLog& log, Day day, Day today, const Choose& choose) {
  if (day > today || day < oldest_day(today))
    return lettering(std::to_string(date_of(day).day), type::note.centred());
  const DailyAttempt* attempt = log.find(day);
  const Status status = was_begun(attempt) ? attempt->game.status() : Status::playing;
  const std::string mark =
      status == Status::won
          ? std::to_string(attempt->game.turns.size()) + "/" + std::to_string(standard_rules.rows)
          : (status != Status::playing ? "×" : (was_begun(attempt) ? "…" : ""));
  const Box face =
      column(0, {lettering(std::to_string(date_of(day).day), type::strong.centred()),
                 lettering(mark, type::caption.at(type_size::tiny).in(&Palette::ink).centred())})
          .over([status, is_today = day == today](Ui& ui, Rect rect) {
            ui.paint.fill(rect.inset(1.5F),
                          ui.colours.raised.towards(green, status == Status::won ? 0.4F : 0), space::usual);
            if (is_today) ui.paint.outline(rect.inset(1), ui.colours.ink, space::usual, 2);
          });
  const std::string id = day == today ? "day-today" : "day-" + std::to_string(today - day - 1);
  return pressable(
      face, id, say.date(day) + " · " + word_attempt(say, attempt), [choose, day] { choose(day); },
      space::usual);
}

void draw_calendar(Flow& flow, const DailyLog& log, Day today, const Choose& choose,
                   const std::shared_ptr<Day>& month) {
  const Locale& say = flow.ui.say;
  const auto turner = [&](const char* id, const Phrase& name, Icon icon, Day to) {
    const Day within = first_of_month(std::clamp(to, oldest_day(today), today));
    return button({.id = id,
                   .action = [month, within] { *month = within; },
                   .look = Look::quiet,
                   .icon = icon,
                   .name = say(name)})
        .wide(fit());
  };
  const Date first = date_of(*month);
  const std::string title = say(text::months[first.month - 1]) + " " + std::to_string(first.year);
  flow.add(row(0, {turner("older", text::older, Icon::back, *month - 1),
                   line(title, type::heading.centred(), Role::heading),
                   turner("newer", text::newer, Icon::next, *month + 31)}),
           0);
  std::vector<Box> cells;
  cells.reserve(text::weekdays.size());
  for (const Phrase& weekday : text::weekdays)
    cells.push_back(lettering(say(weekday), type::caption.centred()));
  flow.add(row(0, cells), space::hair);
  for (Day monday = *month - weekday_of(*month); monday <= *month || first_of_month(monday) == *month;
       monday += days_in_a_week) {
    cells.clear();
    for (Day day = monday; day < monday + days_in_a_week; ++day)
      cells.push_back(
          (first_of_month(day) == *month ? day_cell(say, log, day, today, choose) : spacer()).wide(grow(0)));
    flow.add(row(0, cells).high(fixed(touch_target)), 0);
  }
  flow.skip(space::snug);
}

void draw_body(Flow& flow, Platform& platform, Saved<Save>& saved, const Choose& choose,
               const std::shared_ptr<Day>& month) {
  constexpr int minutes_in_a_day = 24 * 60;
  const Locale& say = flow.ui.say;
  const DailyLog& log = saved->daily;
  const Day today = platform.today();
  const DayStanding standing = log.standing(today);
  const int minutes = minutes_in_a_day - platform.minute_of_day();
  flow.paragraph(say(text::daily_explained), flow.ui.small());
  flow.facts({{say(text::today), word_attempt(say, log.find(today))},
              {say(text::streak), say.number(standing.streak)},
              {say(text::next_code_in), say(text::hours_and_minutes, {minutes / 60, minutes % 60})}});
  if (standing.is_yesterday_open) flow.paragraph(say(text::streak_can_be_saved));
  flow.toggle("daily-hard", say(text::daily_hard), saved->daily_hard,
              [&saved] { saved.change([](Save& save) { save.daily_hard = !save.daily_hard; }); });
  draw_calendar(flow, log, today, choose, month);
  flow.note(say(text::earlier_days_explained));
  if (const auto day = next_unplayed(log, today))
    flow.buttons({{"next-unplayed", say(text::next_unplayed), [choose, day] { choose(*day); }}});
  const Tally tally = log.tally(today);
  if (tally.played() == 0) return;
  flow.heading(say(text::statistics));
  draw_tally(flow, tally);
}

}  // namespace

std::string word_attempt(const Locale& say, const DailyAttempt* attempt) {
  if (!was_begun(attempt)) return say(text::not_played);
  const Game& game = attempt->game;
  if (!game.is_over()) return say(text::begun);
  if (game.status() != Status::won) return say(text::not_solved);
  return say.number(std::ssize(game.turns)) + "/" + say.number(game.rules.rows);
}

Panel daily_panel(const Services& services, Games& games) {
  Platform& platform = services.platform;
  const Choose choose = [&games](Day day) { games.show_daily(day); };
  const auto footer = [&voice = services.voice, &games, &platform, choose] {
    std::vector<Button> buttons;
    if (games.board() != Board::free)
      buttons.push_back({"to-free", voice.say(text::back_to_game), [&games] { games.show(shown::Free{}); }});
    buttons.push_back({"to-daily", voice.say(text::todays_code),
                       [&platform, choose] { choose(platform.today()); }, Look::accent});
    return buttons;
  };
  const auto month = std::make_shared<Day>(first_of_month(platform.today()));
  return {.title = text::daily_code,
          .body = [&platform, &saved = games.saved, choose,
                   month](Flow& flow) { draw_body(flow, platform, saved, choose, month); },
          .footer = footer,
          .first_focus = "to-daily"};
}

}  // namespace tippstube
