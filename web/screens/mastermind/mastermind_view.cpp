#include "web/screens/mastermind/mastermind_screen.h"
#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"
#include "web/widgets/motion.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr float action_height = 48;

}  // namespace

float MastermindScreen::controls_height(Rect room) const {
  if (is_over()) return action_height;
  return tray_height(room.width, known_.shape.colours) + 6 + action_height +
         (is_breaker() ? touch_target + 6 : 0);
}

BoardView MastermindScreen::board_view() {
  BoardView view{.rules = is_breaker() ? Rules{known_.shape} : game().rules,
                 .turns = known_.turns,
                 .conflicts = conflicts_};
  if (const auto seconds = session_.elapsed(Motion::pins))
    view.last_pins_shown = phase(*seconds, 0, pins_seconds);
  if (!is_over() && (conflicts_.empty() || corrected_row_)) view.draft = &draft_;
  view.draft_row = corrected_row_.value_or(static_cast<int>(known_.turns.size()));
  view.edit = [this](const std::function<void(Draft&)>& change) { edit(change); };
  view.hold = [this] { hold(); };
  view.choose_row = [this](int row) { is_breaker() ? begin_correction(row) : copy_row(row); };
  if (is_breaker()) {
    view.draft_pins = draft_pins_;
    view.row_action = session_.say(text::correct_row);
  } else if (!is_over()) {
    view.row_action = session_.say(text::copy_row);
  }
  return view;
}

void MastermindScreen::draw(Ui& ui, const Stage& stage) {
  Rect board = stage.card.inset(0, 6);
  const Rect footer = board.cut_bottom(touch_target, 2).inset(gap, 0);
  const bool was_resized = std::exchange(board_height_, board.height) != board.height;
  draw_board(ui, board, board.height + stage.banner, board_view(),
             std::exchange(board_follows_, false) || was_resized);
  draw_footer(ui, footer, stage.has_side);
  if (is_breaker()) {
    draw_breaker_controls(ui, stage.controls);
  } else if (is_over()) {
    draw_end_controls(ui, stage.controls, stage.has_side);
  } else {
    draw_play_controls(ui, stage.controls);
  }
  draw_confetti(ui.paint, stage.card, session_.elapsed(Motion::confetti).value_or(0));
  if (!session_.top_panel()) draw_dragged_peg(ui, known_.shape);
}

void MastermindScreen::draw_footer(Ui& ui, Rect footer, bool has_side) {
  if (is_over()) return draw_ending(ui, footer);
  if (hint_.is_running())
    return Flow(ui, footer.inset(4, 0))
        .progress("hint-progress", ui.say(text::thinking), hint_.progress(), [this] { cancel_hint(); });
  if (is_crossing_out_) return label(ui, footer, ui.say(text::cross_out_explained), ui.small(Align::centre));
  if (is_breaker() && known_.turns.empty() && !has_side)
    return label(ui, footer, ui.say(text::breaker_explained), ui.small(Align::centre));
  if (!conflicts_.empty()) {
    const std::string conflict = word_conflict(ui.say, conflicts_);
    if (session_.alert().text != conflict) label(ui, footer, conflict, ui.small(Align::centre));
    return;
  }
  const bool shows_advice = advice_ && !has_side;
  if (shows_codes_left()) {
    button(ui, shows_advice ? footer.cut_left(footer.width * 0.4F, 4) : footer,
           {.id = "codes-left",
            .text = ui.say(text::codes_left, codes_left_),
            .action = [this] { session_.open(candidates_panel(known_)); },
            .look = Look::quiet,
            .icon = Icon::next,
            .text_size = 14});
  }
  if (!shows_advice) return;
  draw_advice_summary(ui, footer, *advice_, [this, advice = *advice_] {
    session_.open({text::why_this_guess, [advice](Flow& flow) { draw_advice(flow, advice); }});
  });
}

void MastermindScreen::draw_ending(Ui& ui, Rect footer) const {
  if (is_breaker() || game().status() == Status::won) {
    return label(ui, footer, ui.say(text::solved_in, {known_.turns.size()}),
                 tinted(ui.strong(24, Align::centre), ui.colours.good));
  }
  const Code& secret = game().secret;
  const float pegs = secret.length * std::min(40.0F, footer.width * 0.6F / secret.length);
  Rect row = footer.centred(std::min(footer.width, pegs + 124), footer.height);
  const Rect whole = row;
  draw_code(ui, row.cut_right(pegs, gap), secret);
  const bool fits = fit_text(ui.paint, row, ui.say(text::code_was), ui.strong(15, Align::right));
  ui.add({.name = word_ending(ui.say, game()), .rect = whole, .cut_off = !fits});
}

void MastermindScreen::draw_play_controls(Ui& ui, Rect area) {
  Rect actions = area.cut_bottom(action_height, 6);
  // Beside the board there is height to spare, so the tray takes two rows.
  const Rect tray = area.height > 120 ? area.centred(area.width, std::min(area.height, 140.0F)) : area;
  draw_tray(ui, tray, known_.shape, game().crossed_out, [this](char32_t digit) { choose_colour(digit); });
  const float unit = actions.width / 100;
  button(ui, actions.cut_left(24 * unit, 6), {"hint", ui.say(text::hint), [this] { ask_for_hint(); }});
  button(ui, actions.cut_left(15 * unit, 6),
         {"cross-out", ui.say(text::cross_out), [this] { toggle_crossing_out(); }, Look::icon_only,
          Icon::pencil, is_crossing_out_});
  button(ui, actions.cut_left(17 * unit, 6),
         {"erase", ui.say(text::erase), [this] { edit(&Draft::erase); }, Look::icon_only, Icon::backspace});
  primary_button(ui, actions, ui.say(text::check), [this] { check(); });
}

const Phrase& MastermindScreen::next_step_text() const {
  if (next_step() == NextStep::new_game) return text::new_game;
  return next_step() == NextStep::todays_code ? text::todays_code : text::back_to_game;
}

void MastermindScreen::draw_end_controls(Ui& ui, Rect area, bool has_side) {
  Rect actions = area.cut_bottom(action_height, gap);
  const float side_button = actions.width * 0.235F;
  if (!area.is_empty()) {  // beside the board, where the tray was
    ui.paint.fill(area, ui.colours.card, card_radius);
    scroller(ui, area.inset(0, 6), {"review-beside", ui.say(text::review), {12, 6}},
             [this](Flow& flow) { draw_review(flow); });
  } else if (!has_side) {
    const Action open = [this] {
      session_.open({.title = text::review,
                     .body = [this](Flow& flow) { draw_review(flow); },
                     .size = Panel::Size::tall});
    };
    button(ui, actions.cut_left(side_button, 6), {"review", ui.say(text::review), open});
  }
  if (!second_try_)
    button(ui, actions.cut_left(side_button, 6),
           {"share", ui.say(text::share), [this] { session_.platform.share(text_to_copy()); }});
  // A double tap on Check must not sweep the finished game away.
  const Action next = [this] {
    if (!session_.is_double_tap()) go_on();
  };
  primary_button(ui, actions, ui.say(next_step_text()), next);
}

void MastermindScreen::draw_review(Flow& flow) {
  if (is_over() && !is_breaker())
    review_.draw(flow, {known_, game().variant.devious}, [this](int row) { try_again(row); });
}

void MastermindScreen::draw_side(Flow& flow) {
  const Locale& say = flow.ui.say;
  if (is_over() && !is_breaker()) {
    flow.heading(say(text::review));
    return draw_review(flow);
  }
  flow.heading(say(is_breaker() ? text::breaker : text::coach));
  flow.paragraph(is_breaker() ? say(text::breaker_explained) : word_shape(say, known_.shape));
  if (advice_) {
    draw_advice(flow, *advice_);
  } else if (!is_breaker()) {
    flow.note(say(text::mastermind_help_pins));
    flow.note(say(text::coach_explained));
  }
  if (known_.turns.empty() || !shows_codes_left() || codes_left_ == 0 || advice_) return;
  flow.skip(gap);
  draw_narrowing(flow, codes_by_row_);
}

void MastermindScreen::draw_menu(Flow& flow) {
  const Locale& say = flow.ui.say;
  std::vector<Button> entries;
  if (is_breaker()) {
    entries.push_back({"next-game", say(text::start_again), [this] { restart_breaker(); }});
  } else {
    entries.push_back({"next-game", say(next_step_text()), [this] { go_on(); }});
    if (!is_over()) entries.push_back({"give-up", say(text::give_up), [this] { ask_to_give_up(); }});
  }
  entries.push_back({"rules", say(text::change_rules), [this] { session_.open(rules_panel(session_)); }});
  entries.push_back(mastermind_statistics_button(session_));
  flow.buttons(entries);

  entries = {
      {"challenge", say(text::challenge_friend), [this] { session_.open(challenge_panel(session_)); }}};
  if (!is_breaker())
    entries.push_back({"breaker", say(text::breaker), [this] { show_board(session_, Board::breaker); }});
  if (boards().challenge && boards().active != Board::challenge) {
    entries.push_back(
        {"last-challenge", say(text::resume_challenge), [this] { show_board(session_, Board::challenge); }});
  }
  flow.buttons(entries);
  flow.toggle("codes-left-setting", say(text::show_codes_left), shows_codes_left(), [this] {
    Settings settings = session_.profile().settings;
    settings.codes_left = !settings.codes_left;
    session_.commit(settings);
    session_.announce(describe());
  });
}

Button MastermindScreen::header_button() {
  return {"daily", session_.say(text::daily), [this] { session_.open(daily_panel(session_)); }};
}

Panel MastermindScreen::help() { return mastermind_help(session_); }

}  // namespace tippstube
