#include "web/kit/pegboard/notes_grid.h"

#include "web/kit/pegboard/pegs.h"
#include "web/kit/pegboard/phrases.h"
#include "web/widgets/parts.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace mastermind;

constexpr int most_columns = 6;   // with more colours, the grid is turned on its side
constexpr int whole_colour = -1;  // in place of a place
constexpr Colour marker{0xFBDC8A};

std::string id_of(int colour, int place) {
  return "note-" + std::to_string(place + 1) + "-" + colour_digit(colour);
}

struct Cell {
  int colour;
  int place;

  Bits bit() const { return bit_of(colour, std::max(place, 0)); }
  Bits Facts::* yes() const { return place == whole_colour ? &Facts::has : &Facts::at; }
  Bits Facts::* no() const { return place == whole_colour ? &Facts::lacks : &Facts::not_at; }
  // 0 is open, 1 no, 2 yes.
  int state_in(const Facts& facts) const {
    return (facts.*yes() & bit()) != 0 ? 2 : static_cast<int>((facts.*no() & bit()) != 0);
  }

  Facts turned(Facts notes) const {
    const int state = state_in(notes);
    notes.*no() = state == 0 ? notes.*no() | bit() : notes.*no() & ~bit();
    notes.*yes() = state == 1 ? notes.*yes() | bit() : notes.*yes() & ~bit();
    return notes;
  }
};

// What merely follows from another note is fainter.
void draw_mark(Ui& ui, Rect box, int state, bool is_own) {
  const Colour ink = state == 2 ? ui.colours.good : ui.colours.ink;
  if (state > 0)
    draw_icon(ui.paint, state == 2 ? Icon::check : Icon::cross, box,
              is_own ? ink : ink.towards(ui.colours.raised, 0.55F));
}

void draw_cell(Ui& ui, Rect rect, Shape shape, Cell cell, int state, bool is_own) {
  if (cell.place != whole_colour) return draw_mark(ui, rect.centred(22, 22), state, is_own);
  draw_peg(ui, rect.centred(34, 34), shape, colour_digit(cell.colour));
  const Point badge{rect.centre().x + 12, rect.centre().y + 11};
  if (state > 0) ui.paint.disc(badge, 8, ui.colours.surface.top);
  draw_mark(ui, Rect::around(badge, 16, 16), state, is_own);
}

}  // namespace

Facts noted(Facts notes, const Facts& found) {
  const Facts news{found.at, found.not_at, found.has & of_slot(0), found.lacks & of_slot(0)};
  return (notes - Facts{news.not_at, news.at, news.lacks, news.has}) | news;
}

unsigned crossed_out_in(const Facts& notes) {
  unsigned colours = 0;
  for (int colour = 0; colour < max_colours; ++colour)
    colours |= (notes.lacks & bit_of(colour, 0)) != 0 ? 1U << colour : 0;
  return colours;
}

Facts with_crossed_out(Facts notes, unsigned crossed_out) {
  notes.lacks = 0;
  for (int colour = 0; colour < max_colours; ++colour)
    notes.lacks |= (crossed_out >> colour & 1U) != 0 ? bit_of(colour, 0) : 0;
  notes.has &= ~notes.lacks;
  return notes;
}

std::string word_note(const Locale& say, Fact note) {
  return say(text::note_kinds[static_cast<int>(note.kind)],
             {std::string{colour_digit(note.colour)}, note.number + 1});
}

Box notes_grid(const Locale& say, Shape shape, const Facts& notes, const Facts& fresh,
               const std::function<void(const Facts&)>& change) {
  const Facts shown = with_implied(shape, notes);
  const auto cell_box = [&](Cell cell) {
    const int state = cell.state_in(shown);
    const std::string colour{colour_digit(cell.colour)};
    const std::string name =
        cell.place == whole_colour
            ? say(text::colour_note, {colour, say(text::note_states[state])})
            : say(text::place_note, {cell.place + 1, colour, say(text::note_states[state])});
    return art([=, is_own = cell.state_in(notes) > 0, is_fresh = cell.state_in(fresh) > 0](Ui& ui,
                                                                                           Rect rect) {
             const std::string id = id_of(cell.colour, cell.place);
             const Colour ground =
                 is_fresh ? marker
                          : (cell.place == whole_colour ? ui.colours.surface.top : ui.colours.raised);
             ui.paint.fill(rect.inset(1.5F), face_colour(ui, id, ground), space::snug);
             draw_cell(ui, rect, shape, cell, state, is_own);
             control(ui, rect, id, name, [=] { change(cell.turned(notes)); }, space::snug);
           })
        .wide(grow(0, 1.4F * touch_target))
        .high(fixed(touch_target));
  };
  const auto label = [](int place) {
    return lettering(std::to_string(place + 1) + ".", type::note.centred());
  };
  const bool is_turned = shape.colours > most_columns;
  std::vector<Box> rows;
  std::vector<Box> cells{spacer().wide(grow(0, 1.4F * touch_target))};
  for (int place = 0; is_turned && place < shape.pegs; ++place)
    cells.push_back(label(place).wide(grow(0, 1.4F * touch_target)));
  if (is_turned) rows.push_back(row(0, cells).high(fit()));
  for (int down = is_turned ? 0 : whole_colour; down < (is_turned ? shape.colours : shape.pegs); ++down) {
    cells = {is_turned ? Box() : (down == whole_colour ? spacer() : label(down)).wide(fixed(space::vast))};
    for (int across = is_turned ? whole_colour : 0; across < (is_turned ? shape.pegs : shape.colours);
         ++across)
      cells.push_back(cell_box(is_turned ? Cell{down, across} : Cell{across, down}));
    rows.push_back(row(0, cells).high(fit()));
  }
  return column(0, rows).named(Role::group, say(text::notes), "notes-grid");
}

bool walk_notes(Interaction& input, Shape shape, const Key& key) {
  if (!input.focus().starts_with("note-") || !key.name.starts_with("Arrow")) return false;
  const int by = key == "ArrowLeft" || key == "ArrowUp" ? -1 : 1;
  const bool changes_colour = (key == "ArrowLeft" || key == "ArrowRight") != (shape.colours > most_columns);
  for (int colour = 0; colour < shape.colours; ++colour) {
    for (int place = whole_colour; place < shape.pegs; ++place) {
      if (input.focus() != id_of(colour, place)) continue;
      input.request_focus(changes_colour
                              ? id_of((colour + by + shape.colours) % shape.colours, place)
                              : id_of(colour, (place + by + shape.pegs + 2) % (shape.pegs + 1) - 1));
      return true;
    }
  }
  return false;
}

}  // namespace tippstube
