#include "web/kit/pegboard/help.h"

#include "web/kit/pegboard/pegs.h"
#include "web/kit/pegboard/phrases.h"
#include "web/kit/pegboard/wording.h"
#include "web/shell/panels/common_panels.h"

namespace tippstube {
namespace {

using namespace mastermind;

void draw_example_row(ui::Flow& flow, const Phrase& caption, const Code& code, std::optional<Pins> pins) {
  ui::Ui& ui = flow.ui;
  ui::Rect row = flow.take(38, 2);
  ui.add({.role = ui::Role::image, .name = ui.say(caption) + ": " + word_code(code), .rect = row});
  ui.paint.text(row.cut_left(58), ui.say(caption), ui.small());
  draw_code(ui, row.cut_left(code.length * 36.0F, 4), code);
  if (pins) draw_pins(ui, row.cut_left(pins_width(code.length)), code.length, *pins);
}

}  // namespace

Panel mastermind_help(Shape shape) {
  return {.title = text::how_to_play,
          .body =
              [shape](ui::Flow& flow) {
                const Locale& say = flow.ui.say;
                const Code secret = *read_code(standard_rules.shape, "3215");
                const Code guess = *read_code(standard_rules.shape, "1234");
                flow.paragraph(say(text::mastermind_help_goal));
                flow.note(word_shape(say, shape));
                flow.paragraph(say(text::mastermind_help_pins));
                draw_example_row(flow, text::example_code, secret, std::nullopt);
                draw_example_row(flow, text::example_guess, guess, score(secret, guess));
                flow.skip(ui::space::usual);
                flow.paragraph(say(text::mastermind_help_example, {word_pins(say, score(secret, guess))}));
                flow.paragraph(say(text::mastermind_help_moves));
                draw_key_list(flow, text::mastermind_keys);
              },
          .size = Panel::Size::tall};
}

}  // namespace tippstube
