#include "web/places/puzzles/puzzles.h"

#include "core/base/seed.h"
#include "web/places/puzzles/phrases.h"
#include "web/places/puzzles/place.h"
#include "web/shell/dice.h"
#include "web/shell/router.h"

namespace tippstube {

using namespace mastermind;
using Source = PuzzleAttempt::Source;
using State = PuzzleAttempt::State;

namespace {

std::string word_puzzle_fault(const Locale& say, const LinkFault& fault) {
  if (fault.name == "given") return say(text::bad_given_rows, {fault.value, max_rows});
  if (fault.name == impossible_level) return say(text::no_such_puzzle, {fault.value});
  return say(text::bad_puzzle_link, {fault.value, max_level, max_seed_length});
}

}  // namespace

Puzzles::Puzzles(const Services& services, const ui::Action& on_change)
    : services_(services), saved_(open_mastermind_save(services, on_change)) {
  if (const auto last = read_puzzle(read_query(log().active))) open_ = *last;
}

PuzzleAttempt Puzzles::attempt() const {
  const PuzzleAttempt* begun = log().find(open_->id);
  return begun != nullptr ? *begun : PuzzleAttempt{open_->id};
}

OpenRow Puzzles::open_row() const {
  return saved_->open_row(open_->id, static_cast<int>(open_->puzzle.turns.size()), open_->puzzle.shape);
}

void Puzzles::keep(const PuzzleAttempt& attempt, const OpenRow& open) {
  const Puzzle& puzzle = open_->puzzle;
  // Where several codes fit, the answer is kept to be shown.
  const bool is_done_with = attempt.state != State::open && puzzle.level > 0;
  saved_.change([&](Save& save) {
    save.puzzles.active = open_->id;
    attempt.state == State::open ? save.puzzles.keep(attempt)
                                 : save.puzzles.finish(attempt, puzzle.level, open_->day);
    save.keep({open_->id, static_cast<int>(puzzle.turns.size()), is_done_with ? OpenRow{} : open});
  });
}

void Puzzles::open(const Query& link, PuzzleAttempt fresh) {
  const auto linked = read_puzzle(link);
  if (!linked) return services_.voice.warn(word_puzzle_fault(services_.voice.locale(), linked.refusal()));
  services_.dialogs.close_all();
  open_ = *linked;
  fresh.id = linked->id;
  saved_.change([&](Save& save) {
    save.puzzles.active = fresh.id;
    const PuzzleAttempt* earlier = save.puzzles.find(fresh.id);
    const bool may_repeat = fresh.source == Source::course || fresh.source == Source::mistake;
    if (earlier != nullptr && !may_repeat) return;
    if (earlier != nullptr && earlier->state == State::open) {
      fresh.wrong_answers = earlier->wrong_answers;
      fresh.helped = earlier->helped;
    } else {
      save.drop_row(fresh.id);
    }
    save.puzzles.keep(fresh);
  });
}

void Puzzles::follow(const Query& link) {
  if (asks_for_puzzle(link)) return open(link, {});
  LinkReader reader(link);
  const Link game = read_link(reader);
  if (game.challenge || game.daily || game.board || game.rules) open_.reset();
}

void Puzzles::close() {
  if (std::exchange(open_, std::nullopt)) saved_.change([](Save& save) { save.puzzles.active.clear(); });
}

void Puzzles::take(const PuzzleAttempt& fresh) {
  open(read_query(fresh.id), fresh);
  services_.router.go(puzzles_place.fragment());
}

void Puzzles::take_daily() { take({puzzle_id(daily_puzzle(services_.platform.today())), Source::daily}); }

void Puzzles::take_course(int index) { take({puzzle_id(course_puzzle(index)), Source::course, index}); }

void Puzzles::take_endless() {
  for (const PuzzleAttempt& attempt : log().attempts) {
    if (attempt.source == Source::endless && attempt.state == State::open)
      return take({attempt.id, Source::endless});
  }
  const std::string seed = fresh_seed(services_.dice[puzzles_place.id].generator().next());
  take({puzzle_id({standard_rules.shape, log().standing.level, seed}), Source::endless});
}

void Puzzles::take_mistake() {
  if (!log().mistakes.empty()) take({log().mistakes.back(), Source::mistake});
}

}  // namespace tippstube
