// What the tutor says. The drawing is in tutor_view.cpp.
#include "web/kit/tutor/tutor.h"

#include "core/mastermind/candidates.h"
#include "core/mastermind/reasoning/explain.h"
#include "web/kit/pegboard/notes_grid.h"
#include "web/kit/pegboard/wording.h"
#include "web/kit/tutor/phrases.h"
#include "web/kit/tutor/steps.h"

namespace tippstube {

using namespace mastermind;
using Kind = TutorsWords::Kind;

namespace {

constexpr std::size_t most_earlier_steps = 3;
constexpr int most_codes_looked_at = 20'000;  // for an example; without one the message is as true

bool holds(const Facts& facts, Fact fact) { return (facts_of(fact) - facts).empty(); }

// It goes by the rows alone, so a lucky guess is not confirmed.
TutorsWords verdict_on_notes(const Locale& say, const BoardState& board) {
  const std::vector<Fact> notes = list_facts(board.open.notes);
  const Facts proved = proved_facts(board.shape(), board.turns());
  for (const Fact note : notes) {
    if (holds(proved, opposite(note)))
      return {Kind::verdict, say(text::note_is_wrong, {word_note(say, note)}),
              steps_to(board.shape(), board.turns(), opposite(note))};
  }
  for (const Fact note : notes) {
    if (holds(proved, note)) continue;
    const std::vector<Code> codes = list_candidates(board.shape(), board.turns(), most_codes_looked_at);
    const auto example = std::ranges::find_if(
        codes, [&](const Code& code) { return !holds(facts_of(board.shape(), code), note); });
    return {Kind::verdict,
            joined({say(text::note_is_unproved, {word_note(say, note)}),
                    example != codes.end() ? say(text::would_fit_too, {word_code(*example)}) : ""},
                   " ")};
  }
  return {Kind::verdict, say(text::notes_are_right)};
}

}  // namespace

void Tutor::tell(TutorsWords words, const Facts& told) {
  if (owner_.on_explaining) owner_.on_explaining();
  notes_.stop_crossing_out();
  std::vector<std::string> spoken{words.lead};
  for (const Step& step : words.steps)
    spoken.push_back(
        word_step(voice_.locale(), board_.shape(), board_.turns(), step, words.kind != Kind::look));
  present_ = std::move(words);

  OpenRow next = board_.open;
  next.told = told;
  owner_.keep(next, board_.turns().empty() ? Help::none : Help::taken);
  services_.input.scroll_to("lesson", 0);
  editor_.show_open_row();
  voice_.announce(joined(spoken, " "));
}

void Tutor::explain() {
  if (editor_.refuses_as_over()) return;
  const Facts told = board_.open.told;
  if (is_at(Kind::look))
    return tell({Kind::deduction, "", present_->steps}, told | present_->steps.front().facts);

  close();
  if (board_.turns().empty()) return tell({Kind::verdict, voice_.say(text::nothing_to_explain)}, told);
  if (const auto step = next_step(board_.shape(), board_.turns(), told | board_.open.notes))
    return tell({Kind::look, "", {*step}}, told);
  const std::vector<Code> codes = list_candidates(board_.shape(), board_.turns(), 2);
  tell({Kind::exhausted, codes.size() == 1 ? voice_.say(text::all_is_known, {word_code(codes.front())})
                                           : voice_.say(text::no_more_to_deduce)},
       told);
}

void Tutor::close() {
  if (is_at(Kind::deduction)) earlier_steps_.push_back(present_->steps.front());
  if (earlier_steps_.size() > most_earlier_steps) earlier_steps_.erase(earlier_steps_.begin());
  present_.reset();
}

void Tutor::forget() {
  present_.reset();
  earlier_steps_.clear();
  notes_.stop_crossing_out();
}

void Tutor::start_over() {
  forget();
  if (const auto step = next_step(board_.shape(), board_.turns())) tell({Kind::look, "", {*step}}, {});
}

Facts Tutor::notes_with_steps() const {
  Facts notes = board_.open.notes;
  for (const Step& step : present_->steps) notes = noted(notes, step.facts);
  return notes;
}

void Tutor::take_note() {
  notes_.change(notes_with_steps());
  voice_.announce(voice_.say(text::noted));
}

void Tutor::check_notes() {
  if (editor_.refuses_as_over()) return;
  if (board_.open.notes.empty()) return voice_.refuse(voice_.say(text::no_notes_yet));
  services_.dialogs.close_all();
  close();
  tell(verdict_on_notes(voice_.locale(), board_), board_.open.told);
}

bool Tutor::key(const Key& key) {
  if (key == "Escape" && present_) {
    close();
    editor_.key(key);
    return true;
  }
  if (key.is_letter('e')) explain();
  return key.is_letter('e');
}

Facts Tutor::fresh_facts() const {
  return is_at(Kind::deduction) ? noted({}, present_->steps.front().facts) : Facts{};
}

std::vector<Mark> Tutor::marks() const {
  if (!present_ || present_->steps.empty() || board_.is_over) return {};
  std::vector<Mark> all = marks_of(board_.turns(), present_->steps.back());
  for (Mark& mark : all) mark = is_at(Kind::look) ? Mark{mark.row} : mark;
  return all;
}

}  // namespace tippstube
