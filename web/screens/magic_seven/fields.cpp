#include "web/screens/magic_seven/fields.h"

#include <bit>

#include "web/screens/magic_seven/wheel.h"
#include "web/screens/magic_seven/wording.h"
#include "web/text/magic_seven.h"
#include "web/widgets/button.h"
#include "web/widgets/label.h"

namespace tippstube {
namespace {

using namespace ui;
using namespace magic_seven;

constexpr int columns = 4;
constexpr Colour chip_blue{0x1D5BD8};

// clang-format off
constexpr std::array grid{
    Field::one,   Field::two,    Field::three, Field::lower,
    Field::four,  Field::five,   Field::six,   Field::upper,
    Field::green, Field::yellow, Field::red,   Field::odd,
    Field::small, Field::medium, Field::big,   Field::even,
    Field::seven};
// clang-format on

std::string id_of(Field field) { return std::string("field-") + rule_of(field).key; }

int lowest_number(Field field) { return std::countr_zero(rule_of(field).numbers); }

// A stake too long for its chip shows its size; the list of bets has it in full.
std::string short_stake(const Locale& say, Euros stake) {
  const std::string digits = std::to_string(stake);
  return digits.size() <= 6 ? say.euros(stake) : digits.substr(0, 2) + "… €";
}

// The second line holds the multiple, and the stake beside it once there is one.
bool draw_terms(Ui& ui, Rect line, Field field, Euros stake, Colour ink) {
  const TextStyle terms{11, ink, false, Align::centre};
  if (stake == 0) return fit_text(ui.paint, line, word_multiple(field), terms);
  const std::string amount = short_stake(ui.say, stake);
  const TextStyle style{11, white, true, Align::centre};
  const float chip_width = ui.paint.text_width(amount, style) + 12;
  const float terms_width = ui.paint.text_width(word_multiple(field), terms) + 4;
  const bool has_room = chip_width + terms_width <= line.width;
  line = line.centred(std::min(line.width, chip_width + (has_room ? terms_width : 0)), line.height);
  if (has_room) ui.paint.text(line.cut_left(terms_width - 4, 4), word_multiple(field), terms);
  ui.paint.fill(line.inset(-1), white, line.height);
  ui.paint.fill(line, chip_blue, line.height);
  return fit_text(ui.paint, line, amount, style);
}

// The wide field has its terms beside its name, the others below.
Rect cut_terms(Rect& inside, Field field) {
  if (field != Field::seven) return inside.cut_bottom(inside.height * 0.43F);
  const float third = inside.width * 0.32F;
  inside.cut_left(third);
  return inside.cut_right(third).centred(third, 16);
}

void draw_field(Ui& ui, Rect cell, Field field, const Table& table, Action bet) {
  const bool is_number = field <= Field::seven;
  const bool has_won = table.result && multiple(field, table.result->outcome) > 0;
  const Colour own = number_colour(lowest_number(field));
  const Colour ink = is_number ? ink_on_colour : ui.colours.ink;
  ui.paint.fill(cell, face_colour(ui, id_of(field), is_number ? own : ui.colours.key), 10);
  if (field >= Field::green && field <= Field::red && !has_won) ui.paint.outline(cell, own, 10, 2);

  const Euros stake = stake_on(table.bets, field);
  Rect inside = cell.centred(cell.width - 8, std::min(cell.height - 3, 35.0F));
  const Rect terms = cut_terms(inside, field);
  const bool name_fits = fit_text(ui.paint, inside.inset(2, 0), word_field(ui.say, field),
                                  {is_number ? 17.0F : 14.0F, ink, true, Align::centre});
  const bool terms_fit = draw_terms(ui, terms, field, stake, is_number ? ink : ui.colours.dim);
  if (has_won) ui.paint.outline(cell.inset(-1.5F), ui.colours.ink, 11.5F, 3);
  if (has_won && stake_on(table.result->bets, field) > 0) {
    const Point badge{cell.right() - 7, cell.bottom() - 7};
    ui.paint.disc(badge, 7.5F, ui.colours.ink);
    draw_icon(ui.paint, Icon::check, Rect::around(badge, 12, 12), ui.colours.ground);
  }
  const std::string name =
      joined({ui.say(text::field_pays, {word_field(ui.say, field), word_multiple(field)}),
              stake > 0 ? ui.say(text::field_holds, {ui.say.euros(stake)}) : "",
              has_won ? ui.say(text::field_won) : ""},
             ", ");
  control(ui, cell, id_of(field), name, std::move(bet), 10).twin.cut_off = !name_fits || !terms_fit;
}

}  // namespace

void draw_fields(Ui& ui, Rect area, float between, const Table& table,
                 const std::function<void(Field)>& bet) {
  ui.open({"fields", Role::group, ui.say(text::fields), area});
  for (int i = 0; i < std::ssize(grid); ++i) {
    const Field field = grid[i];
    const Rect cell = area.row(i / columns, field_rows, between)
                          .column(i % columns, columns, between, field == Field::seven ? columns : 1);
    draw_field(ui, cell, field, table, [bet, field] { bet(field); });
  }
  ui.close();
}

std::optional<Field> field_with_attention(const Ui& ui) {
  for (const Field field : fields) {
    if (has_attention(ui, id_of(field))) return field;
  }
  return std::nullopt;
}

void draw_chip(Ui& ui, Point centre, float radius, const std::string& value) {
  constexpr int stripes = 8;
  ui.paint.disc(centre, radius, chip_blue);
  for (int i = 0; i < stripes; ++i)
    ui.paint.arc(centre, radius * 0.85F, (i - 0.2F) / stripes, (i + 0.2F) / stripes, white, radius * 0.18F);
  ui.paint.disc(centre, radius * 0.68F, white);
  ui.paint.text(Rect::around(centre, 2 * radius, radius), value,
                {radius * 0.72F, ink_on_colour, true, Align::centre});
}

}  // namespace tippstube
