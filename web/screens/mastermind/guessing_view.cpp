#include "web/screens/mastermind/guessing_mode.h"
#include "web/screens/mastermind/legend.h"
#include "web/screens/mastermind/panels.h"
#include "web/shell/handout/qr_code.h"
#include "web/shell/motion.h"
#include "web/text/coach.h"
#include "web/text/reasoning.h"
#include "web/widgets/easing.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr int newcomers_games = 2;
constexpr std::size_t newcomers_rows = 3;

}  // namespace

bool GuessingMode::is_newcomer() const {
  return desk_.saved->games_finished() < newcomers_games && turns().size() <= newcomers_rows;
}

Box GuessingMode::note(Ui& ui) {
  if (is_over()) return result_card(ui);
  if (const Box lesson = lesson_card(ui); lesson && !coach_.is_thinking()) return lesson;
  if (const Box coaching = coach_note(ui); coaching || !is_newcomer()) return coaching;
  if (!turns().empty()) return paper(answer_in_words(ui.say, turns().back().pins));
  return paper(
      column(space::hair, {line(ui.say(text::goal), type::heading.at(type_size::lead)), legend(ui.say)}));
}

Box GuessingMode::result_card(Ui& ui) const {
  const Locale& say = ui.say;
  const bool has_won = game().status() == Status::won;
  const std::string verdict = has_won
                                  ? say(text::solved_in, {turns().size()})
                                  : say(game().status() == Status::lost ? text::out_of_rows : text::gave_up);
  std::int64_t streak = desk_.boards().tallies[static_cast<int>(preset_of(game().rules))].streak;
  if (desk_.board() == Board::daily) streak = desk_.boards().daily.streak(services_.platform.today());
  const bool has_streak = streak > 0 && !second_try_ && desk_.board() != Board::challenge;
  const Box head =
      row(space::usual,
          {line(verdict, type::title.in(has_won ? &Palette::good : &Palette::ink)),
           has_streak ? line(say(text::streak_is, {streak}), type::strong.in(&Palette::accent)).wide(fit())
                      : Box()});
  return paper(column(space::hair, {head, review_.highlights(say)}), space::wide);
}

const Phrase& GuessingMode::next_step_text() const {
  if (next_step() == NextStep::new_game) return text::new_game;
  return next_step() == NextStep::todays_code ? text::todays_code : text::back_to_game;
}

Box GuessingMode::end_controls(Ui& ui) {
  const Action review = [this] {
    services_.dialogs.open({.title = text::review,
                            .body = [this](Flow& flow) { draw_review(flow); },
                            .size = Panel::Size::tall,
                            .is_about_position = true});
  };
  const Box share =
      ui::key({"share", ui.say(text::share), [this] { services_.platform.share(text_to_copy()); }});
  return row(space::snug, {ui::key({"review", ui.say(text::review), review}), second_try_ ? Box() : share,
                           primary_key(ui.say(next_step_text()), [this] { go_on(); })})
      .high(fixed(action_height));
}

void GuessingMode::draw_review(Flow& flow) {
  review_.draw(flow, [this](int row) { try_again(row); });
}

void GuessingMode::draw_left(Flow& flow) {
  draw_legend(flow);
  if (!is_over()) return draw_notes_beside(flow);
  const Preset preset = preset_of(game().rules);
  const Tally& tally = desk_.boards().tallies[static_cast<int>(preset)];
  if (tally.played() == 0 || desk_.board() != Board::free) return;
  flow.heading(flow.ui.say(text::statistics));
  draw_tally(flow, tally);
}

void GuessingMode::draw_right(Flow& flow) {
  const Locale& say = flow.ui.say;
  if (is_over() || !coach_.advice() || has_lessons())
    flow.heading(say(is_over() ? text::review : text::coach));
  if (is_over()) return draw_review(flow);
  if (is_crossing_out_) flow.paragraph(say(text::cross_out_explained));
  if (has_lessons()) {
    draw_lessons(flow);
    return draw_coaching(flow);
  }
  if (turns().empty() && !coach_.advice()) flow.paragraph(say(text::mastermind_help_goal));
  if (!turns().empty() && !coach_.advice() && is_newcomer())
    flow.add(answer_in_words(say, turns().back().pins));
  if (!coach_.advice()) flow.note(say(text::coach_explained));
  draw_coaching(flow);
}

Box GuessingMode::lay_out(Ui& ui, const Stage& stage) {
  const double seconds = services_.motion.elapsed(answering).value_or(pins_seconds + confetti_seconds);
  BoardView view = board_view(ui);
  if (!game().given_up) view.last_pins_shown = phase(seconds, 0, pins_seconds);
  view.lid_open = phase(seconds, pins_seconds, lid_seconds);
  if (is_over()) view.secret = game().secret;
  if (!is_over()) view.row_action = ui.say(text::copy_row);
  view.choose_row = [this](int row) { copy_row(row); };
  const Box controls = is_over() ? end_controls(ui) : solving_controls(ui, stage, true, [this] { check(); });
  const auto found = objection();
  const Box remark = found ? paper(prose(text::objection_text(ui.say, *found), type::compact)) : Box();
  const Box whole = arrange(ui, stage,
                            {with_marks(view), note(ui), controls, [this](Flow& flow) { draw_left(flow); },
                             [this](Flow& flow) { draw_right(flow); }, remark});
  const double confetti = game().status() == Status::won ? seconds - pins_seconds : 0;
  return column(0, {whole}).under([confetti](Ui& frame, Rect rect) {
    draw_confetti(frame.paint, rect, confetti);
  });
}

std::vector<Button> GuessingMode::menu_entries() {
  std::vector<Button> entries{{"next-game", voice_.say(next_step_text()), [this] { go_on(); }}};
  if (!is_over()) entries.push_back({"give-up", voice_.say(text::give_up), [this] { ask_to_give_up(); }});
  if (is_over()) entries.push_back(handout::qr_button(services_, [this] { return handout::Links{link()}; }));
  return entries;
}

}  // namespace tippstube
