#include "web/kit/pegboard/legend.h"

#include "web/kit/pegboard/pegs.h"
#include "web/kit/pegboard/phrases.h"

namespace tippstube {
namespace {

using namespace ui;

Box entry(bool is_black, const std::string& words) {
  return row(space::usual, {pin_sample(is_black), prose(words, type::compact)});
}

}  // namespace

Box pin_sample(bool is_black) {
  constexpr float side = 22;
  return art([is_black](Ui& ui, Rect rect) { draw_pins(ui, rect, 1, {is_black ? 1 : 0, is_black ? 0 : 1}); })
      .wide(fixed(side))
      .high(fixed(side));
}

Box legend(const Locale& say) {
  return column(space::hair, {entry(true, say(text::black_means)), entry(false, say(text::white_means))});
}

void draw_legend(Flow& flow) {
  flow.heading(flow.ui.say(text::the_pins));
  flow.add(legend(flow.ui.say));
  flow.note(flow.ui.say(text::pins_name_no_peg));
}

Box answer_in_words(const Locale& say, mastermind::Pins pins) {
  if (pins == mastermind::Pins{}) return prose(say(text::no_pins_mean), type::compact);
  return column(space::hair, {pins.black > 0 ? entry(true, say(text::blacks_mean, pins.black)) : Box(),
                              pins.white > 0 ? entry(false, say(text::whites_mean, pins.white)) : Box()});
}

}  // namespace tippstube
