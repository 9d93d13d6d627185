#include "web/screens/mastermind/mastermind_save.h"

#include <algorithm>

#include "core/profile/format.h"
#include "core/records.h"

namespace tippstube {
namespace {

using namespace mastermind;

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
}

void describe_open_row(Archive& archive, OpenRow& open) {
  archive.text("board", open.board);
  archive.number("row", open.row, 0, max_turns);
  open.draft.describe(archive);
  archive.number("black", open.pins.black, 0, max_pegs);
  archive.number("white", open.pins.white, 0, max_pegs);
  archive.maybe("hint", open.hint,
                [&](Hint& hint) { archive.object("hint", [&] { describe_hint(archive, hint); }); });
}

// One that is under way goes last.
void make_room(std::vector<Game>& challenges) {
  while (challenges.size() > MastermindSave::most_earlier_challenges) {
    const auto idle = std::ranges::find_if(challenges, [](const Game& game) { return !game.is_under_way(); });
    challenges.erase(idle < challenges.end() - 1 ? idle : challenges.begin());
  }
}

std::int64_t games_in(const Tallies& tallies) {
  std::int64_t games = 0;
  for (const Tally& tally : tallies) games += tally.played();
  return games;
}

std::int64_t finished_dailies(const DailyLog& log) {
  return std::ranges::count_if(log.attempts,
                               [](const DailyAttempt& attempt) { return attempt.game.is_over(); });
}

}  // namespace

void MastermindSave::describe(Archive& archive) {
  archive.object("boards", [&] { tippstube::describe(archive, boards); });
  archive.flag("codesLeft", codes_left);
  archive.list("earlierChallenges", earlier_challenges, most_earlier_challenges, [&](Game& game) {
    archive.object(Archive::item, [&] { tippstube::describe(archive, game); });
  });
  archive.list("openRows", open_rows, most_open_rows, [&](OpenRow& open) {
    archive.object(Archive::item, [&] { describe_open_row(archive, open); });
  });
  archive.flag("breakerHasRules", breaker_has_rules);
  archive.object("putBy", [&] { tippstube::describe(archive, put_by); });
}

void MastermindSave::merge(const MastermindSave& other) {
  boards = merged(boards, other.boards);
  std::vector<Game> offered = other.earlier_challenges;
  if (other.boards.challenge) offered.push_back(*other.boards.challenge);
  for (const Game& game : offered) {
    const bool has_room = earlier_challenges.size() < most_earlier_challenges;
    if (has_room && find_challenge(challenge_of(game)) == nullptr) earlier_challenges.push_back(game);
  }
}

std::vector<ui::Figure> MastermindSave::summary(const Locale& say) const {
  const auto rows = boards.free.is_under_way() ? std::ssize(boards.free.turns) : 0;
  return {{say(text::mastermind_games), say.number(games_in(boards.tallies))},
          {say(text::rows_in_play), say.number(rows)},
          {say(text::daily_codes), say.number(finished_dailies(boards.daily))}};
}

const Game* MastermindSave::find_challenge(const Challenge& challenge) const {
  if (holds_challenge(boards, challenge)) return &*boards.challenge;
  const auto found = std::ranges::find(earlier_challenges, challenge, challenge_of);
  return found == earlier_challenges.end() ? nullptr : &*found;
}

void MastermindSave::take_up(const Challenge& challenge) {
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

void MastermindSave::keep(const OpenRow& open_row) {
  std::erase_if(open_rows, [&](const OpenRow& other) { return other.board == open_row.board; });
  if (open_row.draft.text().empty() && open_row.draft.cursor() == 0 && !open_row.hint &&
      open_row.pins == Pins{})
    return;
  if (open_rows.size() == most_open_rows) open_rows.erase(open_rows.begin());
  open_rows.push_back(open_row);
}

std::int64_t MastermindSave::games_finished() const {
  return games_in(boards.tallies) + games_in(put_by) + finished_dailies(boards.daily);
}

}  // namespace tippstube
