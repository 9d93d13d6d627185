#include "web/kit/pegboard/notes.h"

#include "web/kit/pegboard/notes_grid.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/pegboard/turns.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

void Notes::change(const Facts& notes) {
  if (editor_.refuses_as_over()) return;
  OpenRow next = board_.open;
  next.notes = notes;
  owner_.keep(next, Help::none);
}

bool Notes::cross_out(char32_t character) {
  const auto colour = read_colour(board_.shape(), character);
  if (!is_crossing_out_ || !colour || board_.is_over) return false;
  const unsigned crossed_out = crossed_out_in(board_.open.notes) ^ 1U << *colour;
  change(with_crossed_out(board_.open.notes, crossed_out));
  Voice& voice = services_.voice;
  const std::string name = voice.say(text::colour, {encode_utf8(character)});
  voice.announce(
      joined({name, (crossed_out >> *colour & 1U) != 0 ? voice.say(text::crossed_out) : ""}, ", "));
  return true;
}

void Notes::open_panel() {
  if (editor_.refuses_as_over()) return;
  constexpr int rows_in_view = 6;
  const auto body = [this](Flow& flow) {
    const int rows = static_cast<int>(board_.turns().size());
    for (int row = std::max(0, rows - rows_in_view); row < rows; ++row)
      flow.add(turn_box(flow.ui.say, row, board_.turns()[row]), 0);
    flow.skip(space::snug);
    draw(flow);
  };
  services_.dialogs.open(
      {.title = text::notes,
       .body = body,
       .first_focus = "note-1-1",
       .key = [this](const Key& key) { return walk_notes(services_.input, board_.shape(), key); },
       .is_about_position = true});
}

bool Notes::key(const Key& key) {
  if (key == "Escape" && is_crossing_out_) {
    stop_crossing_out();
    editor_.key(key);
  } else if (key.is_letter('m')) {
    open_panel();
  } else if (key.is_letter('x')) {
    is_crossing_out_ = !is_crossing_out_;
    services_.voice.clear_alert();
    if (is_crossing_out_) services_.voice.announce(services_.voice.say(text::cross_out_explained));
  } else {
    return walk_notes(services_.input, board_.shape(), key) || cross_out(key.character());
  }
  return true;
}

Box Notes::tray(const Ui& ui) {
  return tray_box(ui, board_.shape(), crossed_out_in(board_.open.notes), [this](char32_t digit) {
    if (!cross_out(digit)) editor_.choose_colour(digit, true);
  });
}

void Notes::draw(Flow& flow) {
  const Locale& say = flow.ui.say;
  flow.add(notes_grid(say, board_.shape(), board_.open.notes, owner_.fresh(),
                      [this](const Facts& notes) { change(notes); }));
  flow.note(say(text::notes_explained));
  flow.buttons({{"check-notes", say(text::check_my_notes), owner_.check}});
}

void Notes::draw_beside(Flow& flow) {
  flow.heading(flow.ui.say(text::notes));
  draw(flow);
}

}  // namespace tippstube
