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
  if (const auto last = read_puzzle(read_query(log().active))) hold(*last);
}

// One from too far ahead is a puzzle like any other, and leaves its day to be earned.
void Puzzles::hold(const LinkedPuzzle& linked) {
  open_ = linked;
  if (linked.day && !has_dawned(*linked.day, services_.platform.today())) open_->day.reset();
}

PuzzleAttempt Puzzles::attempt() const {
  return log().find(open_->id, open_->day).value_or(PuzzleAttempt{open_->id});
}

OpenRow Puzzles::open_row() const {
  return saved_->open_rows.find(open_->id, static_cast<int>(open_->puzzle.turns.size()), open_->puzzle.shape);
}

void Puzzles::keep(const PuzzleAttempt& attempt, const OpenRow& open) {
  const Puzzle& puzzle = open_->puzzle;
  // Where several codes fit, the answer is kept to be shown.
  const bool is_done_with = attempt.state != State::open && puzzle.level > 0;
  saved_.change([&](Save& save) {
    save.puzzles.active = open_->id;
    save.puzzles.keep(attempt, open_->day, services_.platform.today());
    save.open_rows.keep(open_->id, static_cast<int>(puzzle.turns.size()), is_done_with ? OpenRow{} : open);
  });
}

void Puzzles::open(const Query& link, PuzzleAttempt fresh) {
  const auto linked = read_puzzle(link);
  if (!linked) return services_.voice.warn(word_puzzle_fault(services_.voice.locale(), linked.refusal()));
  services_.dialogs.close_all();
  hold(*linked);
  fresh.id = linked->id;
  saved_.change([&](Save& save) {
    save.puzzles.active = fresh.id;
    const std::optional<PuzzleAttempt> earlier = save.puzzles.find(fresh.id, open_->day);
    if (earlier && !fresh.may_repeat()) return;
    if (earlier && earlier->state == State::open) {
      fresh.wrong_answers = earlier->wrong_answers;
      fresh.helped = earlier->helped;
    } else {
      save.open_rows.clear(fresh.id);
    }
    save.puzzles.keep(fresh, open_->day, services_.platform.today());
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

void Puzzles::take_daily(Day day) { take({puzzle_id(daily_puzzle(day)), Source::daily}); }

void Puzzles::take_course(int index) { take({puzzle_id(course_puzzle(index)), Source::course, index}); }

void Puzzles::take_endless() {
  for (const PuzzleAttempt* attempt : log().attempts.oldest_first()) {
    if (attempt->source == Source::endless && log().find(attempt->id)->state == State::open)
      return take({attempt->id, Source::endless});
  }
  const std::string seed = fresh_seed(services_.dice[puzzles_place.id].generator().next());
  take({puzzle_id({standard_rules.shape, log().standing.level, seed}), Source::endless});
}

void Puzzles::take_mistake() {
  if (const std::vector<std::string> waiting = log().waiting_mistakes(); !waiting.empty())
    take({waiting.back(), Source::mistake});
}

}  // namespace tippstube
