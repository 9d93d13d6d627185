#include "web/kit/handout/qr_code.h"
#include "web/kit/pegboard/layout.h"
#include "web/kit/pegboard/legend.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/tutor/reasoning.h"
#include "web/places/mastermind/guessing_board.h"
#include "web/places/mastermind/panels.h"
#include "web/places/mastermind/phrases.h"
#include "web/shell/motion.h"
#include "web/widgets/easing.h"
#include "web/widgets/surfaces.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr int newcomers_games = 2;
constexpr std::size_t newcomers_rows = 3;

}  // namespace

bool GuessingBoard::is_newcomer() const {
  const Save& save = *games_.saved;
  if (board_.turns().size() > newcomers_rows || std::ssize(save.history.all()) >= newcomers_games)
    return false;
  return games_ever(save.counts) + save.daily.tally(0).played() < newcomers_games;
}

Box GuessingBoard::card(Ui& ui) {
  if (board_.is_over) return result_card(ui);
  if (const Box explaining = tutor_.card(ui); explaining && !coach_.is_thinking()) return explaining;
  if (const Box coaching = coach_.card(ui); coaching || !is_newcomer()) return coaching;
  if (!board_.turns().empty()) return paper(answer_in_words(ui.say, board_.turns().back().pins));
  return paper(
      column(space::hair, {line(ui.say(text::goal), type::heading.at(type_size::lead)), legend(ui.say)}));
}

Box GuessingBoard::result_card(Ui& ui) const {
  const Locale& say = ui.say;
  const bool has_won = game_.status() == Status::won;
  const std::string verdict = has_won
                                  ? say(text::solved_in, {board_.turns().size()})
                                  : say(game_.status() == Status::lost ? text::out_of_rows : text::gave_up);
  std::int64_t streak = games_.saved->tally(preset_of(game_.rules)).streak;
  if (games_.board() == Board::daily)
    streak = games_.saved->daily.standing(services_.platform.today()).streak;
  const bool has_streak = !games_.is_second_try() && games_.board() != Board::challenge;
  const Box head = result_heading(say, verdict, has_won, has_streak ? streak : 0);
  return paper(column(space::hair, {head, review_.highlights(say)}), space::wide);
}

const Phrase& GuessingBoard::next_step_text() const {
  if (next_step() == NextStep::new_game) return text::new_game;
  return next_step() == NextStep::todays_code ? text::todays_code : text::back_to_game;
}

Box GuessingBoard::end_controls(Ui& ui) {
  const Action review = [this] {
    services_.dialogs.open({.title = text::review,
                            .body = [this](Flow& flow) { draw_review(flow); },
                            .size = Panel::Size::tall,
                            .is_about_position = true});
  };
  const Box share =
      ui::button({"share", ui.say(text::share), [this] { services_.platform.share(text_to_copy()); }});
  return row(space::snug,
             {ui::button({"review", ui.say(text::review), review}), games_.is_second_try() ? Box() : share,
              primary_button(ui.say(next_step_text()), [this] { go_on(); })})
      .high(fixed(action_height));
}

void GuessingBoard::draw_review(Flow& flow) {
  review_.draw(flow, [this](int row) { try_again(row); });
}

void GuessingBoard::draw_left(Flow& flow) {
  draw_legend(flow);
  if (!board_.is_over) return notes_.draw_beside(flow);
  const Tally tally = games_.saved->tally(preset_of(game_.rules));
  if (tally.played() == 0 || games_.board() != Board::free) return;
  flow.heading(flow.ui.say(text::statistics));
  draw_tally(flow, tally);
}

void GuessingBoard::draw_right(Flow& flow) {
  const Locale& say = flow.ui.say;
  if (board_.is_over || !coach_.advice() || tutor_.has_spoken())
    flow.heading(say(board_.is_over ? text::review : text::coach));
  if (board_.is_over) return draw_review(flow);
  if (notes_.is_crossing_out()) flow.paragraph(say(text::cross_out_explained));
  if (tutor_.has_spoken()) {
    tutor_.draw_beside(flow);
    return coach_.draw_beside(flow, games_.saved->codes_left);
  }
  if (board_.turns().empty() && !coach_.advice()) flow.paragraph(say(text::mastermind_help_goal));
  if (!board_.turns().empty() && !coach_.advice() && is_newcomer())
    flow.add(answer_in_words(say, board_.turns().back().pins));
  if (!coach_.advice()) flow.note(say(text::coach_explained));
  coach_.draw_beside(flow, games_.saved->codes_left);
}

Box GuessingBoard::lay_out(Ui& ui, const Stage& stage) {
  const double seconds = services_.motion.elapsed(answering).value_or(pins_seconds + confetti_seconds);
  BoardView view = editor_.view(ui.say);
  view.marks = tutor_.marks();
  if (games_.saved->codes_left) view.codes_left = coach_.codes_left();
  view.list_codes = [this] { list_codes(); };
  if (!game_.given_up) view.last_pins_shown = phase(seconds, 0, pins_seconds);
  view.lid_open = phase(seconds, pins_seconds, lid_seconds);
  if (board_.is_over) view.secret = game_.secret;

  const auto found = objection(board_.open);
  return arrange_board(
      ui, services_, stage, board_, editor_,
      {.board = view,
       .card = card(ui),
       .controls = board_.is_over ? end_controls(ui)
                                  : tutor_.controls(
                                        ui, stage.form, [this] { ask_for_hint(); }, [this] { check(); }),
       .left = [this](Flow& flow) { draw_left(flow); },
       .right = [this](Flow& flow) { draw_right(flow); },
       .remark = found ? paper(prose(text::objection_text(ui.say, *found), type::compact)) : Box(),
       .confetti = game_.status() == Status::won ? seconds - pins_seconds : 0});
}

std::vector<Button> GuessingBoard::menu_entries() {
  std::vector<Button> entries{{"next-game", voice_.say(next_step_text()), [this] { go_on(); }}};
  if (!board_.is_over)
    entries.push_back({"give-up", voice_.say(text::give_up), [this] { ask_to_give_up(); }});
  if (board_.is_over)
    entries.push_back(handout::qr_button(services_, [this] { return handout::Links{link()}; }));
  return entries;
}

}  // namespace tippstube
