// The coach that remembers, its book, and its hints against the devious computer.
#include "core/mastermind/solver/engine.h"

#include <gtest/gtest.h>

#include "core/base/chance.h"
#include "core/base/typed_text.h"
#include "core/calc/rows.h"
#include "core/mastermind/solver/book.h"
#include "tests/core/mastermind/plain_rows.h"

namespace tippstube::mastermind {
namespace {

constexpr Shape standard{4, 6, false};
constexpr Shape classic{4, 6, true};
constexpr Shape super = solver::book_shape;
constexpr double ample = 1;  // while the clock stands still

// Reports come after so much work, so they measure it.
struct Meter {
  int reports = 0;
  int most_reports = 1 << 30;
  double tick = 0;

  JobControl control() {
    return {[this](double) { return ++reports <= most_reports; }, [this] { return reports * tick; }};
  }
};

auto figures_of(const Hint& hint) {
  return std::tuple(code_text(hint.best.guess), hint.best.total, hint.best.exact, hint.best.misses,
                    hint.rows_are_short);
}

TEST(Engine, HasTheNextHintReadyAfterThinkingAhead) {
  const Position opening{.shape = standard, .rows = 10};
  Engine engine;
  engine.think_ahead(opening, {});
  for (const char* secret : {"3215", "6543", "1256"}) {
    const Position next = after_guesses(opening, secret, {"1234"});
    Meter meter;
    EXPECT_EQ(figures_of(engine.hint(next, suitable_budget, meter.control())),
              figures_of(Engine().hint(next, ample, {})));
    EXPECT_EQ(meter.reports, 0);
  }
}

TEST(Engine, PreparesTheAnswersToTheGuessThatIsShown) {
  const Position position = after_guesses({standard}, "3215", {"1234"});
  Engine engine;
  engine.think_ahead(position, {}, *read_code(standard, "6543"));
  Meter meter;
  engine.hint(after_guesses(position, "3215", {"6543"}), suitable_budget, meter.control());
  EXPECT_EQ(meter.reports, 0);
}

TEST(Engine, ThinksAheadForABoundedTime) {
  Meter meter{.tick = 0.05};
  Engine().think_ahead(after_guesses({super}, "83526", {"11123", "11124"}), meter.control());
  EXPECT_NEAR(meter.reports * meter.tick, Engine::most_seconds_ahead, 2);
}

TEST(Engine, KeepsTheWorkOfACancelledHintButNotItsAnswer) {
  const Position position = after_guesses({classic}, "3456", {"1111"});
  Meter whole;
  const Hint expected = Engine().hint(position, ample, whole.control());
  Engine engine;
  Meter cancelled{.most_reports = whole.reports * 3 / 4};
  EXPECT_FALSE(engine.hint(position, ample, cancelled.control()).best.exact);
  Meter resumed;
  EXPECT_EQ(figures_of(engine.hint(position, ample, resumed.control())), figures_of(expected));
  EXPECT_LT(resumed.reports, whole.reports * 3 / 4);
}

TEST(Engine, WhatItRemembersChangesNoProvedHint) {
  Engine engine;
  Generator generator(7);
  for (int round = 0; round < 40; ++round) {
    const Shape shape = round % 20 < 15 ? Shape{3, 6, true} : standard;
    Position position{shape, round % 10 == 9, {}, 3 + generator.below(4), generator.below(4) == 0};
    const Code guess = code_at(shape, generator.below(code_count(shape)));
    position.turns = {{guess, score(code_at(shape, generator.below(code_count(shape))), guess)}};
    Meter interrupted{.most_reports = generator.below(12)};
    engine.think_ahead(position, interrupted.control());
    EXPECT_EQ(figures_of(engine.hint(position, suitable_budget, {})),
              figures_of(Engine().hint(position, ample, {})))
        << round;
  }
}

TEST(Engine, NeedsNoSearchForAnOpeningOfBullsAndCowsOrSuper) {
  for (const Shape shape : {Shape{4, 10, false}, super}) {
    Meter meter;
    EXPECT_EQ(Engine().hint({.shape = shape, .rows = 12}, suitable_budget, meter.control()).best.exact,
              shape == super);
    EXPECT_LT(meter.reports, 20);
  }
}

TEST(Devious, TheHintWinsSoonestForCertain) {
  for (const bool hard : {false, true}) {
    const Shape shape{3, 5, false};
    PlainRows plain(shape, hard);
    for (const char* secret : {"124", "231", "345", "415", "152"}) {
      const Position position =
          after_guesses({.shape = shape, .hard = hard, .devious = true}, secret, {"123"});
      const CodeList codes = candidates_of(position);
      const Hint hint = Engine().hint(position, ample, {});
      EXPECT_TRUE(hint.best.exact);
      EXPECT_EQ(hint.best.total, plain.depth(codes) * hint.candidates);
      EXPECT_EQ(plain.depth(codes, hint.best.guess), plain.depth(codes));
    }
  }
}

// A candidate is as quick on average, but may take a third guess.
TEST(Devious, TheReviewChargesWholeGuesses) {
  const Position start{.shape = standard, .devious = true};
  EXPECT_EQ(Engine().hint(start, ample, {}).best.total, 5 * 360);
  const std::vector<ReviewRow> rows =
      Engine().review(after_guesses(start, "1254", {"1234", "1235", "1254"}), ample, {});
  EXPECT_EQ(rows[2].best.total, 2 * 3);
  EXPECT_DOUBLE_EQ(rows[2].cost(), 1);
  EXPECT_DOUBLE_EQ(rows[2].luck, 2);
}

TEST(Devious, NoGuessCostsAnythingWhereAllAreDodged) {
  const Position game = after_guesses({.shape = standard, .rows = 4, .devious = true}, "1254",
                                      {"1234", "1234", "1234", "6543"});
  EXPECT_EQ(Engine().review(game, ample, {}).back().cost(), 0);
}

TEST(Devious, ACancelledHintPromisesNothing) {
  Meter meter{.most_reports = 3};
  EXPECT_EQ(Engine().hint({.shape = {6, 8, true}, .devious = true}, ample, meter.control()).depth, 0);
}

TEST(Devious, APromiseIsKeptEvenWithoutAProof) {
  Position position{.shape = classic, .devious = true};
  const Hint first = Engine().hint(position, 0, {});
  EXPECT_FALSE(first.best.exact);
  for (const Group& group : split_candidates(classic, {}, first.best.guess)) {
    position.turns = {{first.best.guess, group.pins}};
    EXPECT_LT(Engine().hint(position, ample, {}).best.total / group.size,
              first.best.total / first.candidates);
  }
}

Position position_of(const solver::BookLine& line) {
  Position position{super};
  for (const std::string_view row : split(line.rows, ' ')) {
    if (!row.empty()) position.turns.push_back(*calc::read_turn(super, row));
  }
  return position;
}

std::vector<int> sizes_after(const Position& position, const Code& guess) {
  std::vector<int> sizes;
  for (const Group& group : split_candidates(super, position.turns, guess)) sizes.push_back(group.size);
  return sizes;
}

// tests/system/solver.test.mjs replays the whole book.
constexpr solver::BookLine book_lines[] = {
#include "core/mastermind/solver/book_lines.inc"
};

TEST(Book, FindsItsLinesWithOtherColoursAndPegs) {
  const auto disguise = [](const Code& code) {
    Code other;
    for (const int peg : {3, 0, 4, 2, 1}) other.push_back((code[peg] * 3 + 5) % super.colours);
    return other;
  };
  for (std::size_t index = 0; index < std::size(book_lines); ++index) {
    const solver::BookLine& line = book_lines[index];
    const Code guess = *read_code(super, line.guess);
    Position position = position_of(line);
    for (Turn& turn : position.turns) turn.guess = disguise(turn.guess);
    ASSERT_EQ(solver::look_up(position, disguise(guess)).value().total, line.total) << line.rows;
    if (line.rows.empty() || index % 16 != 1) continue;
    const RatedGuess found = solver::look_up(position).value();
    EXPECT_EQ(found.exact, line.is_proved) << line.rows;
    EXPECT_EQ(sizes_after(position, found.guess), sizes_after(position_of(line), guess)) << line.rows;
  }
}

TEST(Book, KeepsOutOfOtherGames) {
  EXPECT_TRUE(solver::look_up({.shape = super, .rows = 12}));
  for (const Position& position :
       {Position{super, true}, Position{.shape = super, .rows = 6}, Position{.shape = super, .devious = true},
        Position{{5, 8, false}}, after_guesses({super}, "83526", {"11223", "88888"})})
    EXPECT_FALSE(solver::look_up(position));
}

TEST(Book, RatesEveryOpeningAndExactlyWhereTheLedgerHasSettledIt) {
  const auto rated = [](std::string_view opening) {
    return Engine().review(after_guesses({super}, "83526", {opening}), 0, {}).front();
  };
  EXPECT_EQ(rated("57185").played, (RatedGuess{*read_code(super, "57185"), 178292, true}));
  EXPECT_EQ(rated("57185").cost(), 0);
  EXPECT_EQ(rated("57785").played, (RatedGuess{*read_code(super, "57785"), 178307, true}));
  EXPECT_EQ(rated("87654").best.total, 178292);
  EXPECT_TRUE(rated("87654").best.exact && !rated("87654").played.exact);
  EXPECT_GT(rated("87654").cost(), rated("57785").cost());
  EXPECT_GT(rated("44444").cost(), rated("87654").cost());
}

}  // namespace
}  // namespace tippstube::mastermind
