#include "web/kit/tutor/steps.h"

#include "core/mastermind/candidates.h"
#include "web/kit/tutor/reasoning.h"

namespace tippstube {

using namespace ui;
using namespace mastermind;

void draw_step(Flow& flow, Shape shape, std::span<const Turn> turns, const Step& step, bool is_open) {
  const text::Explanation words = text::explanation_of(flow.ui.say, shape, turns, step);
  flow.add(prose(words.title, type::heading.at(type_size::lead), Role::heading), space::hair);
  if (!is_open) return flow.add(prose(words.look, type::compact));
  for (const text::Paragraph& paragraph : words.deduction) {
    // What follows from a supposition stands behind a rule.
    std::vector<Box> parts(paragraph.depth, art([](Ui& ui, Rect rect) {
                                              ui.paint.fill(rect, ui.colours.accent.faded(0.5F));
                                            }).wide(fixed(2)));
    parts.push_back(prose(paragraph.text, type::compact));
    flow.add(row(space::usual, parts), space::tight);
  }
  flow.skip(space::tight);
}

std::string word_step(const Locale& say, Shape shape, std::span<const Turn> turns, const Step& step,
                      bool is_open) {
  const text::Explanation words = text::explanation_of(say, shape, turns, step);
  return titled(words.title, is_open ? words.whole_deduction() : words.look);
}

std::string word_objection(const Locale& say, std::span<const Turn> turns, const Code& code) {
  const auto row = row_ruling_out(turns, code);
  return row ? text::objection_text(say, {*row, false, score(code, turns[*row].guess)}) : "";
}

}  // namespace tippstube
