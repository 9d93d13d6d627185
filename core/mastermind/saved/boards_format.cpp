#include "core/mastermind/saved/boards_format.h"

#include <algorithm>

#include "core/base/money.h"
#include "core/mastermind/candidates.h"

namespace tippstube::mastermind {
namespace {

constexpr int max_streak = 3'000'000;  // a day each up to the year 9999

void describe_shape(Archive& archive, Shape& shape) {
  archive.number("pegs", shape.pegs, min_pegs, max_pegs);
  archive.number("colours", shape.colours, min_colours, max_colours);
  archive.flag("repeats", shape.repeats);
  archive.require("pegs", [&] { return !find_fault({shape}); });
}

void describe_code(Archive& archive, const char* key, Shape shape, Code& code) {
  archive.spelled(key, code, code_text, [&](std::string_view text) { return read_code(shape, text); });
}

// Pins are not stored: they follow from the secret. This sets them, and checks that each guess could be
// played.
bool score_turns(Game& game) {
  Game replay{game.rules};
  for (Turn& turn : game.turns) {
    if (replay.is_over() || (game.variant.hard && row_ruling_out(replay.turns, turn.guess))) return false;
    turn.pins = score(game.secret, turn.guess);
    replay.turns.push_back(turn);
  }
  return !(game.given_up && replay.is_over());
}

// For a key that is written only where it says something.
bool is_stated(const Archive& archive, const char* key, bool says_something) {
  return archive.is_reading() ? archive.has(key) : says_something;
}

void describe_play(Archive& archive, Game& game) {
  archive.list("guesses", game.turns, max_turns,
               [&](Turn& turn) { describe_code(archive, Archive::item, game.rules.shape, turn.guess); });
  archive.flag("givenUp", game.given_up);
  archive.flag("hinted", game.hinted);
  if (is_stated(archive, "hintedRows", !game.hinted_rows.empty())) {
    archive.list("hintedRows", game.hinted_rows, max_turns,
                 [&](int& row) { archive.number(Archive::item, row, 0, max_turns - 1); });
  }
  archive.number("crossedOut", game.crossed_out, 0, (1 << game.rules.shape.colours) - 1);
  archive.require("guesses", [&] { return score_turns(game); });
}

void describe_daily(Archive& archive, DailyLog& log) {
  Day previous = -1;
  archive.list("attempts", log.attempts, max_daily_attempts, [&](DailyAttempt& attempt) {
    archive.object(Archive::item, [&] {
      archive.spelled("day", attempt.day, iso_date, read_iso_date);
      archive.require("day", [&] { return std::exchange(previous, attempt.day) < attempt.day; });
      archive.flag("onTime", attempt.on_time);
      if (archive.is_reading()) attempt.game.secret = daily_code(attempt.day);
      if (is_stated(archive, "hard", attempt.game.variant.hard))
        archive.flag("hard", attempt.game.variant.hard);
      describe_play(archive, attempt.game);
    });
  });
  archive.number("forgottenStreak", log.forgotten_streak, 0, max_streak);
  if (archive.has("forgottenUntil")) {
    archive.maybe("forgottenUntil", log.forgotten_until,
                  [&](Day& day) { archive.spelled("forgottenUntil", day, iso_date, read_iso_date); });
  }
  archive.number("bestStreak", log.best_streak, 0, max_streak);
}

void describe_breaker(Archive& archive, Breaker& breaker) {
  describe_shape(archive, breaker.shape);
  archive.list("turns", breaker.turns, max_turns, [&](Turn& turn) {
    archive.object(Archive::item, [&] {
      describe_code(archive, "guess", breaker.shape, turn.guess);
      archive.number("black", turn.pins.black, 0, breaker.shape.pegs);
      archive.number("white", turn.pins.white, 0, breaker.shape.pegs - turn.pins.black);
    });
  });
}

void describe_tally(Archive& archive, Tally& tally) {
  archive.number("lost", tally.lost, 0, max_count);
  archive.counts("unaided", tally.unaided, max_count);
  archive.counts("hinted", tally.hinted, max_count);
  archive.number("bestStreak", tally.best_streak, 0, tally.won());
  archive.number("streak", tally.streak, 0, tally.best_streak);
}

bool active_board_exists(const Boards& boards) {
  if (boards.active == Board::daily) return boards.daily.find(boards.day) != nullptr;
  return boards.active != Board::challenge || boards.challenge;
}

}  // namespace

void describe_game(Archive& archive, Game& game) {
  describe_shape(archive, game.rules.shape);
  archive.number("rows", game.rules.rows, no_row_limit, max_rows);
  archive.require("rows", [&] { return !find_fault(game.rules); });
  archive.flag("hard", game.variant.hard);
  archive.flag("devious", game.variant.devious);
  // A default secret would be no default, but another game.
  archive.require("secret", [&] { return archive.has("secret"); });
  describe_code(archive, "secret", game.rules.shape, game.secret);
  describe_play(archive, game);
}

void describe_tallies(Archive& archive, Tallies& tallies) {
  for (std::size_t preset = 0; preset < preset_names.size(); ++preset) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names are literals
    archive.object(preset_names[preset].data(), [&] { describe_tally(archive, tallies[preset]); });
  }
}

void describe_boards(Archive& archive, Boards& boards) {
  archive.object("free", [&] { describe_game(archive, boards.free); });
  archive.object("daily", [&] { describe_daily(archive, boards.daily); });
  archive.spelled("day", boards.day, iso_date, read_iso_date);
  archive.maybe("challenge", boards.challenge,
                [&](Game& game) { archive.object("challenge", [&] { describe_game(archive, game); }); });
  archive.object("breaker", [&] { describe_breaker(archive, boards.breaker); });
  archive.choice("active", boards.active, board_names);
  archive.require("active", [&] { return active_board_exists(boards); });
  archive.object("statistics", [&] { describe_tallies(archive, boards.tallies); });
}

Boards merged(Boards own, const Boards& other) {
  own.daily = merge_dailies(own.daily, other.daily);
  if (!own.free.is_under_way() && other.free.is_under_way() && other.free.secret != own.free.secret)
    own.free = other.free;
  if (own.breaker.turns.empty() && !other.breaker.turns.empty()) own.breaker = other.breaker;
  for (std::size_t preset = 0; preset < own.tallies.size(); ++preset) {
    Tally& tally = own.tallies[preset];
    const std::int64_t best = std::max(tally.best_streak, other.tallies[preset].best_streak);
    if (other.tallies[preset].played() > tally.played()) tally = other.tallies[preset];
    tally.best_streak = std::min(best, tally.won());
  }
  return own;
}

Tally sum(Tally earlier, const Tally& later) {
  earlier.streak = later.streak + (later.lost == 0 ? earlier.streak : 0);
  earlier.best_streak = std::max({earlier.best_streak, later.best_streak, earlier.streak});
  earlier.lost += later.lost;
  add_each(earlier.unaided, later.unaided);
  add_each(earlier.hinted, later.hinted);
  return earlier;
}

}  // namespace tippstube::mastermind
