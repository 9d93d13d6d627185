#include "web/screens/mastermind/panels.h"
#include "web/text/mastermind.h"

namespace tippstube {
namespace {

using namespace mastermind;

using Choose = std::function<void(Day)>;

constexpr int days_per_page = 4;

void draw_archive(ui::Flow& flow, Desk& desk, const Choose& choose, const std::shared_ptr<int>& page) {
  const Locale& say = flow.ui.say;
  const Day today = desk.services.platform.today();
  flow.heading(say(text::earlier_days));
  flow.note(say(text::earlier_days_explained));
  std::vector<ui::Button> days;
  for (int back = *page * days_per_page + 1;
       back <= std::min({(*page + 1) * days_per_page, daily_archive_days, today}); ++back) {
    const Day day = today - back;
    days.push_back({.id = "day-" + std::to_string(days.size()),
                    .text = say.date(day) + " · " + word_attempt(say, desk.boards().daily.find(day)),
                    .action = [choose, day] { choose(day); },
                    .text_size = 14});
  }
  flow.buttons(days);
  const auto turn = [page](int by) {
    return [page, by] { *page = std::clamp(*page + by, 0, (daily_archive_days - 1) / days_per_page); };
  };
  flow.buttons({{"older", say(text::older), turn(1), ui::Look::quiet},
                {"newer", say(text::newer), turn(-1), ui::Look::quiet}});
}

}  // namespace

std::string word_attempt(const Locale& say, const DailyAttempt* attempt) {
  if (attempt == nullptr || !(attempt->game.is_over() || attempt->game.is_under_way()))
    return say(text::not_played);
  const Game& game = attempt->game;
  if (!game.is_over()) return say(text::begun);
  if (game.status() != Status::won) return say(text::not_solved);
  return say.number(std::ssize(game.turns)) + "/" + say.number(game.rules.rows);
}

Panel daily_panel(Desk& desk, const ui::Action& on_choice) {
  const Choose choose = [&desk, on_choice](Day day) {
    on_choice();
    desk.show_daily(day);
  };
  const auto body = [&desk, choose, page = std::make_shared<int>(0)](ui::Flow& flow) {
    const Locale& say = flow.ui.say;
    const DailyLog& log = desk.boards().daily;
    const Day today = desk.services.platform.today();
    flow.paragraph(say(text::daily_explained));
    flow.facts({{say(text::today), word_attempt(say, log.find(today))},
                {say(text::streak), say.number(log.streak(today))},
                {say(text::best_streak), say.number(log.best_streak)}});
    draw_archive(flow, desk, choose, page);
  };
  const auto footer = [&desk, choose] {
    std::vector<ui::Button> buttons;
    if (desk.board() != Board::free)
      buttons.push_back(
          {"to-free", desk.services.voice.say(text::back_to_game), [&desk] { desk.show(Board::free); }});
    buttons.push_back({"to-daily", desk.services.voice.say(text::todays_code),
                       [&desk, choose] { choose(desk.services.platform.today()); }, ui::Look::accent});
    return buttons;
  };
  return {.title = text::daily_code, .body = body, .footer = footer, .first_focus = "to-daily"};
}

}  // namespace tippstube
