#include "core/mastermind/saved/save.h"

#include <algorithm>
#include <utility>

#include "core/base/money.h"
#include "core/base/names.h"
#include "core/base/typed_text.h"
#include "core/mastermind/puzzles/puzzle_link.h"
#include "core/mastermind/saved/boards_format.h"

namespace tippstube::mastermind {
namespace {

constexpr std::array<std::string_view, 3> warning_names{"never", "repeats", "contradictions"};

// Each bit as its colour and its slot from 1: "11 53".
std::string bits_text(Bits bits) {
  std::string text;
  for (int bit = 0; bit < max_colours * max_pegs; ++bit) {
    if ((bits >> bit & 1U) != 0)
      text.append(text.empty() ? "" : " ")
          .append(colour_digit(bit / max_pegs) + std::to_string(bit % max_pegs + 1));
  }
  return text;
}

std::optional<Bits> read_bits(std::string_view text) {
  Bits bits = 0;
  if (text.empty()) return bits;
  for (const std::string_view pair : split(text, ' ')) {
    const auto colour = pair.size() == 2 ? read_colour({max_pegs, max_colours, true}, pair[0]) : std::nullopt;
    if (!colour || pair[1] < '1' || pair[1] > '0' + max_pegs) return std::nullopt;
    bits |= bit_of(*colour, pair[1] - '1');
  }
  return bits;
}

void describe_facts(Archive& archive, const char* key, Facts& facts) {
  archive.object(key, [&] {
    for (const auto& [name, bits] :
         {std::pair{"at", &facts.at}, {"notAt", &facts.not_at}, {"has", &facts.has}, {"lacks", &facts.lacks}})
      archive.spelled(name, *bits, bits_text, read_bits);
  });
}

void describe_past_game(Archive& archive, PastGame& past) {
  archive.spelled("day", past.day, iso_date, read_iso_date);
  archive.object("game", [&] { describe_game(archive, past.game); });
  archive.require("game", [&] { return past.game.is_over(); });
  archive.maybe("accuracy", past.accuracy,
                [&](int& percent) { archive.number("accuracy", percent, 0, 100); });
}

void describe_hint(Archive& archive, Hint& hint) {
  const auto read = [](std::string_view text) {
    return read_code({std::clamp(static_cast<int>(text.size()), min_pegs, max_pegs), max_colours, true},
                     text);
  };
  archive.spelled("guess", hint.best.guess, code_text, read);
  archive.number("candidates", hint.candidates, 1, max_count / 10);
  archive.number("total", hint.best.total, 0, max_count);
  archive.flag("exact", hint.best.exact);
  archive.number("misses", hint.best.misses, 0, hint.candidates);
  archive.flag("rowsAreShort", hint.rows_are_short);
  archive.number("depth", hint.depth, 0, max_turns);
}

void describe_kept_row(Archive& archive, KeptRow& kept) {
  OpenRow& open = kept.open;
  archive.text("board", kept.board);
  archive.number("row", kept.row, 0, max_turns);
  open.draft.describe(archive);
  archive.number("black", open.pins.black, 0, max_pegs);
  archive.number("white", open.pins.white, 0, max_pegs);
  archive.maybe("hint", open.hint,
                [&](Hint& hint) { archive.object("hint", [&] { describe_hint(archive, hint); }); });
  describe_facts(archive, "notes", open.notes);
  describe_facts(archive, "told", open.told);
}

// One that is under way goes last.
void make_room(std::vector<Game>& challenges) {
  while (challenges.size() > Save::most_earlier_challenges) {
    const auto idle = std::ranges::find_if(challenges, [](const Game& game) { return !game.is_under_way(); });
    challenges.erase(idle < challenges.end() - 1 ? idle : challenges.begin());
  }
}

std::int64_t games_in(const Tallies& tallies) {
  std::int64_t games = 0;
  for (const Tally& tally : tallies) games += tally.played();
  return games;
}

}  // namespace

void Save::describe(Archive& archive) {
  archive.object("boards", [&] { describe_boards(archive, boards); });
  archive.flag("codesLeft", codes_left);
  archive.list("earlierChallenges", earlier_challenges, most_earlier_challenges,
               [&](Game& game) { archive.object(Archive::item, [&] { describe_game(archive, game); }); });
  archive.list("openRows", open_rows, most_open_rows, [&](KeptRow& kept) {
    archive.object(Archive::item, [&] { describe_kept_row(archive, kept); });
  });
  archive.flag("breakerHasRules", breaker_has_rules);
  archive.object("putBy", [&] { describe_tallies(archive, put_by); });
  archive.choice("warnings", warnings, warning_names);
  archive.flag("dailyHard", daily_hard);
  archive.list("history", history, most_past_games, [&](PastGame& past) {
    archive.object(Archive::item, [&] { describe_past_game(archive, past); });
  });
  archive.object("puzzles", [&] { puzzles.describe(archive); });
}

void Save::merge(const Save& other) {
  boards = merged(boards, other.boards);
  std::vector<Game> offered = other.earlier_challenges;
  if (other.boards.challenge) offered.push_back(*other.boards.challenge);
  for (const Game& game : offered) {
    const bool has_room = earlier_challenges.size() < most_earlier_challenges;
    if (has_room && find_challenge(challenge_of(game)) == nullptr) earlier_challenges.push_back(game);
  }
  for (const PastGame& past : other.history) remember(past);
  for (const KeptRow& open : other.open_rows) {
    // The other free game is another game, and so is the other one that the computer guesses.
    const bool is_same_board = !named<Board>(board_names, open.board);
    const bool is_new = std::ranges::count(open_rows, open.board, &KeptRow::board) == 0;
    if (is_same_board && is_new && open_rows.size() < most_open_rows) open_rows.push_back(open);
  }
  puzzles.merge(other.puzzles);
}

const Game* Save::find_challenge(const Challenge& challenge) const {
  if (holds_challenge(boards, challenge)) return &*boards.challenge;
  const auto found = std::ranges::find(earlier_challenges, challenge, challenge_of);
  return found == earlier_challenges.end() ? nullptr : &*found;
}

void Save::take_up(const Challenge& challenge) {
  if (!holds_challenge(boards, challenge)) {
    const Game* begun = find_challenge(challenge);
    const auto before =
        std::exchange(boards.challenge, begun != nullptr ? std::optional(*begun) : std::nullopt);
    std::erase_if(earlier_challenges, [&](const Game& game) { return challenge_of(game) == challenge; });
    if (before) earlier_challenges.push_back(*before);
    make_room(earlier_challenges);
  }
  boards = open_challenge(boards, challenge);
}

OpenRow Save::open_row(const std::string& board, int row, Shape shape) const {
  OpenRow open{Draft(shape.pegs)};
  const auto kept = std::ranges::find(open_rows, board, &KeptRow::board);
  if (kept == open_rows.end()) return open;
  if (kept->row == row && kept->open.draft.size() == shape.pegs) open = kept->open;
  // They may come from a file, and so be for any shape.
  open.notes = within(kept->open.notes, cells_of(shape));
  open.told = within(kept->open.told, cells_of(shape));
  return open;
}

void Save::drop_row(const std::string& board) {
  std::erase_if(open_rows, [&](const KeptRow& other) { return other.board == board; });
}

void Save::keep(const KeptRow& kept) {
  drop_row(kept.board);
  const OpenRow& open = kept.open;
  if (open.draft.text().empty() && open.draft.cursor() == 0 && !open.hint && open.pins == Pins{} &&
      open.notes.empty() && open.told.empty())
    return;
  const bool is_free_oldest =
      !open_rows.empty() && named<Board>(board_names, open_rows.front().board) == Board::free;
  if (open_rows.size() == most_open_rows) open_rows.erase(open_rows.begin() + (is_free_oldest ? 1 : 0));
  open_rows.push_back(kept);
}

void Save::remember(const PastGame& past) {
  const auto is_it = [&](const PastGame& other) { return other.day == past.day && other.game == past.game; };
  if (past.game.turns.empty() || past.game.turns.size() > longest_past_game ||
      std::ranges::any_of(history, is_it))
    return;
  const auto later = std::ranges::upper_bound(history, past.day, {}, &PastGame::day);
  history.insert(later, past);
  if (history.size() > most_past_games) history.erase(history.begin());
}

bool Save::is_unrated(const Game& game) const {
  return std::ranges::any_of(history, [&](const PastGame& past) { return past.awaits_rating(game); });
}

void Save::rate(const Game& game, int accuracy, std::optional<int> mistake) {
  const auto past =
      std::ranges::find_if(history, [&](const PastGame& each) { return each.awaits_rating(game); });
  if (past == history.end()) return;
  past->accuracy = accuracy;
  if (mistake) puzzles.add_mistake(puzzle_id(game.rules.shape, std::span(game.turns).first(*mistake)));
}

std::int64_t Save::free_games() const { return games_in(boards.tallies); }

std::int64_t Save::finished_dailies() const {
  return std::ranges::count_if(boards.daily.attempts,
                               [](const DailyAttempt& attempt) { return attempt.game.is_over(); });
}

std::int64_t Save::games_finished() const { return free_games() + games_in(put_by) + finished_dailies(); }

}  // namespace tippstube::mastermind
