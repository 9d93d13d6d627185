#include "web/screens/mastermind/board_mode.h"

#include "web/screens/mastermind/review.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"
#include "web/widgets/label.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;
using Cause = GuessRefusal::Cause;

void BoardMode::drop_unfinished_hint() {
  if (coach_.is_thinking()) coach_.forget();
}

bool BoardMode::look_at(const Situation& position) {
  const bool is_new = coach_.follow(position);
  board_follows_ = board_follows_ || is_new;
  return is_new;
}

void BoardMode::clear_row(Shape new_shape) {
  draft_ = Draft(new_shape.pegs);
  coach_.forget();
}

void BoardMode::refuse(const GuessRefusal& refusal) {
  session_.refuse(word_refusal(session_.locale(), shape(), refusal));
}

void BoardMode::edit(const std::function<void(Draft&)>& change) {
  if (is_over()) return refuse({Cause::game_over});
  cancel_hint();  // it would write over what the player is doing
  change(draft_);
  board_follows_ = true;
  session_.clear_alert();
  // What can't become a guess by adding to it is pointed out at once.
  const auto code = read_code(shape(), draft_.text());
  if (!code && (code.refusal().cause == Cause::too_long || code.refusal().cause == Cause::not_a_colour))
    refuse(code.refusal());
}

void BoardMode::choose_colour(char32_t character) {
  edit([character](Draft& draft) { draft.type(character); });
  session_.play(Sound::place);
}

void BoardMode::copy_row(int row) {
  if (row < 0 || row >= std::ssize(turns())) return;
  edit([guess = turns()[row].guess](Draft& draft) { draft.suggest(guess); });
}

void BoardMode::hold() {
  const auto hole = draft_.peg_in_hand();
  if (!hole && !is_over()) return session_.refuse(session_.say(text::nothing_to_hold));
  edit([hole](Draft& draft) { draft.toggle_hold(*hole); });
}

void BoardMode::ask_for_hint() {
  if (is_over()) return refuse({Cause::game_over});
  if (!coach_.conflicts().empty())
    return session_.refuse(word_conflict(session_.locale(), coach_.conflicts()));
  coach_.think([this] {
    if (is_over()) return;  // given up in another tab meanwhile
    if (!coach_.advice()) {
      cancel_hint();
      return session_.refuse(session_.say(text::job_failed));
    }
    draft_.suggest(coach_.advice()->hint.best.guess);
    board_follows_ = true;
    take_advice(*coach_.advice());
  });
}

// A screen reader echoes a typed digit, but not what other keys do to the row.
void BoardMode::announce_hole(int hole) {
  if (!is_over()) session_.announce(word_hole(session_.locale(), draft_, hole));
}

bool BoardMode::act_by_key(const Key& key) {
  if (key.is_letter('h')) {
    ask_for_hint();
  } else if (key.is_letter('r')) {
    copy_row(static_cast<int>(turns().size()) - 1);
    if (!is_over() && !turns().empty()) session_.announce(word_code(turns().back().guess));
  } else if (key.is_letter('l')) {
    hold();
    if (const auto hole = draft_.peg_in_hand()) announce_hole(*hole);
  } else {
    return false;
  }
  return true;
}

bool BoardMode::edit_by_key(const Key& key) {
  const int colours = shape().colours;
  if (key == "Backspace" || key == "Delete") {
    edit(&Draft::erase);
  } else if (key == "Escape") {
    edit(&Draft::clear);
  } else if (key == "ArrowLeft" || key == "ArrowRight") {
    edit([by = key == "ArrowLeft" ? -1 : 1](Draft& draft) { draft.move_cursor(by); });
    announce_hole(draft_.cursor());
  } else if (key == "ArrowUp" || key == "ArrowDown") {
    edit([by = key == "ArrowUp" ? 1 : -1, colours](Draft& draft) { draft.cycle_colour(by, colours); });
    announce_hole(draft_.cursor());
  } else if (!key.types()) {
    return false;
  } else if (!is_separator(key.character())) {
    choose_colour(key.character());
  }
  return true;
}

std::string BoardMode::describe() const {
  const Locale say = session_.locale();
  const std::string last = turns().empty()
                               ? word_shape(say, shape())
                               : word_row(say, static_cast<int>(turns().size()) - 1, turns().back());
  if (is_over()) return last + " " + word_end();
  return shows_codes_left() ? last + " " + say(text::codes_left, coach_.codes_left()) + "." : last;
}

BoardView BoardMode::board_view() {
  return {.rules = {shape(), coach_.position().rows},
          .turns = turns(),
          .conflicts = coach_.conflicts(),
          .draft = is_over() ? nullptr : &draft_,
          .draft_row = static_cast<int>(turns().size()),
          .edit = [this](const std::function<void(Draft&)>& change) { edit(change); },
          .hold = [this] { hold(); }};
}

Rect BoardMode::draw_rows(Ui& ui, const Stage& stage, const BoardView& view) {
  Rect board = stage.card.inset(0, 6);
  const Rect footer = board.cut_bottom(touch_target, 2).inset(gap, 0);
  const bool was_resized = std::exchange(board_height_, board.height) != board.height;
  draw_board(ui, board, board.height + stage.banner, view,
             std::exchange(board_follows_, false) || was_resized);
  return footer;
}

void BoardMode::draw_coach_footer(Ui& ui, Rect footer, bool has_side) {
  if (coach_.is_thinking())
    return Flow(ui, footer.inset(4, 0))
        .progress("hint-progress", ui.say(text::thinking), coach_.progress(), [this] { cancel_hint(); });
  const bool shows_advice = coach_.advice() && !has_side;
  if (shows_codes_left()) {
    button(ui, shows_advice ? footer.cut_left(footer.width * 0.4F, 4) : footer,
           {.id = "codes-left",
            .text = ui.say(text::codes_left, coach_.codes_left()),
            .action = [this] { session_.open(candidates_panel(coach_.position())); },
            .look = Look::quiet,
            .icon = Icon::next,
            .text_size = 14});
  }
  if (!shows_advice) return;
  draw_advice_summary(ui, footer, *coach_.advice(), [this, advice = *coach_.advice()] {
    session_.open({text::why_this_guess, [advice](Flow& flow) { draw_advice(flow, advice); }});
  });
}

void BoardMode::draw_solved(Ui& ui, Rect footer) const {
  label(ui, footer, ui.say(text::solved_in, {turns().size()}),
        tinted(ui.strong(24, Align::centre), ui.colours.good));
}

void BoardMode::draw_coaching(Flow& flow) const {
  if (coach_.advice()) return draw_advice(flow, *coach_.advice());
  if (turns().empty() || !shows_codes_left() || coach_.codes_left() == 0) return;
  flow.skip(gap);
  draw_narrowing(flow, coach_.codes_by_row());
}

Button BoardMode::hint_button() {
  return {"hint", session_.say(text::hint), [this] { ask_for_hint(); }};
}

Button BoardMode::erase_button() {
  return {"erase", session_.say(text::erase), [this] { edit(&Draft::erase); }, Look::icon_only,
          Icon::backspace};
}

}  // namespace tippstube
