#include "web/kit/pegboard/layout.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/pegboard/turns.h"
#include "web/kit/tutor/phrases.h"
#include "web/kit/tutor/steps.h"
#include "web/kit/tutor/tutor.h"
#include "web/widgets/parts.h"
#include "web/widgets/surfaces.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

using Kind = TutorsWords::Kind;

constexpr float tallest_card = 190;

void Tutor::draw_present(Flow& flow) const {
  flow.add(
      prose(present_->lead, present_->steps.empty() ? type::compact : type::strong.at(type_size::compact)));
  for (const Step& step : present_->steps)
    draw_step(flow, board_.shape(), board_.turns(), step, present_->kind != Kind::look);
}

Box Tutor::buttons(const Locale& say) {
  const Kind kind = present_->kind;
  const auto link = [&](const char* id, const Phrase& words, const Action& action) {
    return ui::button({.id = id,
                       .text = say(words),
                       .action = action,
                       .look = Look::link,
                       .text_size = type_size::compact})
        .wide(fit());
  };
  const bool can_note = kind != Kind::look && notes_with_steps() != board_.open.notes;
  const Box closer = ui::button({.id = "lesson-close",
                                 .action = [this] { close(); },
                                 .look = Look::quiet,
                                 .icon = Icon::cross,
                                 .name = say(text::close_explanation)});
  return row(0, {can_note ? link("note-it", text::note_it, [this] { take_note(); }) : Box(),
                 kind == Kind::look || kind == Kind::deduction
                     ? link("next-step", kind == Kind::look ? text::show_me : text::next_step,
                            [this] { explain(); })
                     : Box(),
                 kind == Kind::exhausted ? link("first-step", text::from_the_start, [this] { start_over(); })
                                         : Box(),
                 spacer(), closer.wide(fit())})
      .high(fit());
}

Box Tutor::card(Ui& ui) {
  if (notes_.is_crossing_out()) return paper(prose(ui.say(text::cross_out_explained), type::compact));
  if (!present_) return {};
  const Box words = scrolling({"lesson", ui.say(text::explanation), {space::roomy, 0}},
                              [this](Flow& flow) { draw_present(flow); });
  const auto height = [words](Ui& frame, float width) {
    return std::min({words->content_height(frame, width), tallest_card, frame.paint.clip().height * 0.24F});
  };
  const Box capped({.paint = words->paint, .content_height = height});
  return paper(
      column(0, {spacer().high(fixed(space::usual)), capped, buttons(ui.say).padded(space::tight, 0)}), 0, 0);
}

void Tutor::draw_beside(Flow& flow) {
  if (present_) {
    const Box present =
        column(0, {flowing([this](Flow& inner) { draw_present(inner); }).padded(space::usual, space::usual),
                   buttons(flow.ui.say)});
    flow.add(present.over(draw_highlight));
  }
  for (auto step = earlier_steps_.rbegin(); step != earlier_steps_.rend(); ++step)
    draw_step(flow, board_.shape(), board_.turns(), *step);
}

Box Tutor::controls(Ui& ui, Form form, const Action& hint, const Action& check) {
  const auto word_button = [&](const char* id, const Phrase& name, const Action& action) {
    return ui::button({.id = id, .text = ui.say(name), .action = action, .text_size = type_size::compact});
  };
  const Box explain_button = word_button("explain", text::explain, [this] { explain(); });
  const Box hint_button = hint ? word_button("hint", text::hint, hint) : Box();
  const Box notes = word_button("notes", text::notes, [this] { notes_.open_panel(); });
  const Box pencil = ui::button({"notes", ui.say(text::notes), [this] { notes_.open_panel(); },
                                 Look::icon_only, Icon::pencil})
                         .wide(grow(40, unbounded, 0.6F));
  const bool has_notes_beside = form == Form::wide || form == Form::tablet;
  const Box erase = narrow_erase_button(ui.say, editor_);
  const Box primary = primary_button(ui.say(text::check), check);
  const Box actions = first_that_fits(
      {row(space::tight + 1, {explain_button, hint_button, has_notes_beside ? Box() : notes, erase, primary}),
       row(space::tight, {explain_button, hint_button, pencil, erase.wide(grow(40, unbounded, 0.6F)),
                          primary.wide(grow(64))})});
  return column(space::snug, {notes_.tray(ui), actions.high(fixed(action_height))});
}

}  // namespace tippstube
