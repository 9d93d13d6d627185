#include "web/kit/tutor/reasoning.h"

#include "web/kit/tutor/reasoning_clauses.h"
#include "web/kit/tutor/reasoning_phrases.h"
#include "web/kit/tutor/reasoning_sentences.h"

namespace tippstube::text {
namespace {

using namespace mastermind;
using namespace reasoning;

// The sentences of these rules name what is left, and not what is ruled out.
bool leaves_givens_unsaid(Rule rule) {
  using enum Rule;
  return rule == last_colour || rule == last_place || rule == blacks_needed || rule == one_black_spare ||
         rule == reserved || rule == compare_blacks || rule == blacks_together;
}

class Storyteller {
 public:
  Storyteller(const Locale& say, Shape shape, std::span<const Turn> turns)
      : say_(say), shape_(shape), turns_(turns) {}

  void tell(const Step& step, int depth, std::vector<Paragraph>& paragraphs) const {
    if (step.rule != Rule::suppose) {
      paragraphs.push_back({sentences_of(say_, shape_, turns_, step), depth});
      return;
    }
    paragraphs.push_back({opening(step, depth), depth});
    for (const Step& link : step.chain) tell(link, depth + 1, paragraphs);
    paragraphs.push_back(
        {say_(depth == 0 ? refuted : refuted_further,
              {stated(step.facts, depth == 0 ? WordOrder::after_colon : WordOrder::verb_first)}),
         depth});
  }

 private:
  std::string stated(const Facts& facts, WordOrder order) const {
    return joined_clauses(say_, clauses_of(say_, facts), order);
  }

  // With what a placed colour rules out, where the chain would use that in silence.
  std::string opening(const Step& step, int depth) const {
    const Facts supposed = facts_of(step.supposed);
    Bits unsaid = 0;
    for (const Step& link : step.chain) {
      if (leaves_givens_unsaid(link.rule)) unsaid |= link.given.not_at;
      unsaid |= whole_colours(link.placeless);
    }
    unsaid &= supposed.at == 0 ? 0 : with_implied(shape_, supposed).not_at;
    std::string first = say_(depth == 0 ? suppose : suppose_further, {stated(supposed, WordOrder::plain)});
    if (unsaid == 0) return first;
    return first + ' ' + say_(then, {stated({.not_at = unsaid}, WordOrder::verb_first)});
  }

  const Locale& say_;
  Shape shape_;
  std::span<const Turn> turns_;
};

constexpr int longest_short_chain = 4;

std::string look_of(const Locale& say, const Step& step) {
  const Phrase& look = techniques[static_cast<int>(step.rule)].look;
  const std::string cited = step.rows.empty() ? say(what_you_know) : row_names(say, step.rows);
  if (step.rule != Rule::suppose) return say(look, {cited});
  const Bits cell = step.facts.at | step.facts.not_at;
  return joined({cell == 0 ? say(look_at_colours, {cited}) : say(look, {place_names(say, cell), cited}),
                 chain_length(step) > longest_short_chain ? say(long_way) : ""},
                " ");
}

}  // namespace

std::string Explanation::whole_deduction() const {
  std::string whole;
  for (const Paragraph& paragraph : deduction) whole.append(whole.empty() ? "" : " ").append(paragraph.text);
  return whole;
}

Explanation explanation_of(const Locale& say, Shape shape, std::span<const Turn> turns, const Step& step) {
  const bool compares = step.rule == Rule::compare_pins || step.rule == Rule::compare_blacks;
  Explanation explanation{
      compares ? say(compare_title, {row_names(say, step.rows)}) : technique_name(say, step.rule),
      look_of(say, step)};
  Storyteller(say, shape, turns).tell(step, 0, explanation.deduction);
  return explanation;
}

std::string technique_name(const Locale& say, Rule rule) {
  return say(techniques[static_cast<int>(rule)].name);
}

std::string objection_text(const Locale& say, const Objection& objection) {
  if (objection.repeats) return say(repeats_row, {objection.row + 1});
  const auto [black, white] = objection.would_show;
  std::vector<std::string> shown;
  if (black > 0) shown.push_back(amount_of(say, black_pins, black));
  if (white > 0) shown.push_back(amount_of(say, white_pins, white));
  return say(contradicts_row,
             {objection.row + 1, shown.empty() ? amount_of(say, any_pins, 0) : say.list(shown)});
}

}  // namespace tippstube::text
