#include "core/mastermind/saved/game_format.h"

#include <algorithm>

#include "core/base/typed_text.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/input.h"

namespace tippstube::mastermind {
namespace {

constexpr std::string_view crossed_out_word = "crossedOut";

void describe_shape(Archive& archive, Shape& shape) {
  archive.number("pegs", shape.pegs, min_pegs, max_pegs);
  archive.number("colours", shape.colours, min_colours, max_colours);
  archive.flag("repeats", shape.repeats);
  archive.require("pegs", [&] { return !find_fault({shape}); });
}

void describe_code(Archive& archive, const char* key, Shape shape, Code& code) {
  archive.spelled(key, code, code_text, [&](std::string_view text) { return read_code(shape, text); });
}

// Sets the pins, and checks that each guess could be played.
bool score_turns(Game& game) {
  const std::vector<Turn> turns = std::exchange(game.turns, {});
  const bool given_up = std::exchange(game.given_up, false);
  game.turns.reserve(turns.size());
  for (const Turn& turn : turns) {
    if (game.is_over() || (game.variant.hard && row_ruling_out(game.turns, turn.guess))) return false;
    game.turns.push_back({turn.guess, score(game.secret, turn.guess)});
  }
  if (given_up && game.is_over()) return false;
  game.given_up = given_up;
  return std::ssize(turns) <= max_turns;
}

bool take_word(Game& game, std::string_view word) {
  if (word == "givenUp") return game.given_up = true;
  if (word == "hinted") return game.hinted = true;
  if (word.starts_with(crossed_out_word)) {
    const std::int64_t bits = digits_value(word.substr(crossed_out_word.size())).value_or(0);
    game.crossed_out = static_cast<unsigned>(bits);
    return bits > 0 && bits < 1 << game.rules.shape.colours;
  }
  if (word.ends_with('*')) {
    game.hinted_rows.push_back(static_cast<int>(game.turns.size()));
    word.remove_suffix(1);
  }
  // Unlike a typed guess, it needs no tidying, which would slow down the opening of ten years.
  const Shape shape = game.rules.shape;
  if (std::ssize(word) != shape.pegs) return false;
  Code guess;
  for (const char digit : word) {
    const std::optional<int> colour = read_colour(shape, digit);
    if (!colour || (!shape.repeats && std::ranges::count(guess, *colour) > 0)) return false;
    guess.push_back(*colour);
  }
  game.turns.push_back({guess});
  return true;
}

std::string guesses_of(const std::vector<Turn>& turns) {
  std::string text;
  for (const Turn& turn : turns) text += code_text(turn.guess);
  return text;
}

Headway headway_of(const std::vector<Turn>& turns, bool is_over) {
  using enum Headway::Stage;
  return {is_over ? over : (turns.empty() ? idle : under_way), std::ssize(turns), guesses_of(turns)};
}

}  // namespace

std::string play_text(const Game& game) {
  std::string text;
  const auto add = [&](const std::string& word) { text.append(text.empty() ? "" : " ").append(word); };
  for (int row = 0; row < std::ssize(game.turns); ++row)
    add(code_text(game.turns[row].guess) + (std::ranges::count(game.hinted_rows, row) > 0 ? "*" : ""));
  if (game.given_up) add("givenUp");
  if (game.hinted) add("hinted");
  if (game.crossed_out != 0) add(std::string(crossed_out_word) + std::to_string(game.crossed_out));
  return text;
}

std::optional<Game> with_play(Game game, std::string_view text) {
  game = {game.rules, game.variant, game.secret};
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty() && !take_word(game, word)) return std::nullopt;
  }
  return score_turns(game) ? std::optional(std::move(game)) : std::nullopt;
}

void describe_play_of_version_1(Archive& archive, Game& game) {
  archive.list("guesses", game.turns, max_turns,
               [&](Turn& turn) { describe_code(archive, Archive::item, game.rules.shape, turn.guess); });
  archive.flag("givenUp", game.given_up);
  archive.flag("hinted", game.hinted);
  archive.list("hintedRows", game.hinted_rows, max_turns,
               [&](int& row) { archive.number(Archive::item, row, 0, max_turns - 1); });
  archive.number("crossedOut", game.crossed_out, 0, (1 << game.rules.shape.colours) - 1);
  archive.require("guesses", [&] { return score_turns(game); });
}

void describe_game(Archive& archive, Game& game) {
  describe_shape(archive, game.rules.shape);
  archive.number("rows", game.rules.rows, no_row_limit, max_rows);
  archive.require("rows", [&] { return !find_fault(game.rules); });
  archive.flag("hard", game.variant.hard);
  archive.flag("devious", game.variant.devious);
  // A default secret would be no default, but another game.
  archive.require("secret", [&] { return archive.has("secret"); });
  describe_code(archive, "secret", game.rules.shape, game.secret);
  if (archive.version == 1) return describe_play_of_version_1(archive, game);
  archive.spelled("play", game, play_text, [&](std::string_view text) { return with_play(game, text); });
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

Headway headway_of(const Game& game) { return headway_of(game.turns, game.is_over()); }
Headway headway_of(const Breaker& breaker) { return headway_of(breaker.turns, breaker.is_solved()); }

const Game& further_of(const Game& own, const Game& other) {
  const auto worth = [](const Game& game) {
    const bool is_over = game.is_over();
    return std::tuple(is_over, game.status() == Status::won, is_over && !game.hinted,
                      std::ssize(game.turns) * (is_over ? -1 : 1), is_over && game.variant.hard,
                      is_over ? play_text(game) : "");
  };
  return worth(other) > worth(own) ? other : own;
}

bool loses_rows(const Game& game, const Game* later) {
  return game.is_under_way() &&
         (later == nullptr || !(later->is_over() || headway_of(game).leads_to(headway_of(*later))));
}

}  // namespace tippstube::mastermind
