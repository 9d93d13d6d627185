// tippstube-calc book: the lines of the opening book. They depend on the effort and the ledger alone, not on
// a clock.
#include "core/mastermind/solver/book.h"

#include "core/calc/ledger_file.h"
#include "core/calc/rows.h"
#include "core/mastermind/proof/proved_play.h"

namespace tippstube::calc {
namespace {

using namespace mastermind;
using namespace mastermind::solver;
using proof::Branch;

constexpr int max_effort = 20;
// The other openings only rate a player's first guess, and answer it.
constexpr int side_effort = 3;
constexpr std::size_t cache_slots = std::size_t{1} << 25;

std::string book_line(const Branch& branch, const Play& play, bool is_proved) {
  std::string rows;
  for (const Turn& row : branch.rows) rows.append(rows.empty() ? "" : " ").append(turn_text(row));
  return "{\"" + rows + "\", \"" + code_text(unpack(book_shape, play.guess)) + "\", " +
         std::to_string(play.total) + ", " + std::to_string(play.depth) + (is_proved ? ", true},\n" : "},\n");
}

// Past `more_rows`, only what is proved.
std::string lines_after(const Branch& branch, const Play& play, const proof::Ledger& ledger, int more_rows) {
  const std::vector<Branch> groups = proof::branches_after(book_shape, branch, play.guess);
  std::string lines;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const bool is_proved = known_of(book_shape, groups[index], ledger).exact;
    if (groups[index].size() <= most_codes_beyond_book || (more_rows <= 0 && !is_proved)) continue;
    lines += book_line(groups[index], play.next[index], is_proved);
    lines += lines_after(groups[index], play.next[index], ledger, more_rows - 1);
  }
  return lines;
}

// The ledger's play for the groups that it has settled, and a sketch for the others.
std::optional<Play> first_play(const Branch& game, const proof::Opening& opening, const proof::Ledger& ledger,
                               Search& search) {
  Play play = Planner(search).sketch({.codes = game.codes, .first = opening.guess});
  for (std::size_t index = 0; index < opening.groups.size(); ++index) {
    if (!known_of(book_shape, opening.groups[index], ledger).exact) continue;
    const std::optional<Play> proved = best_play(opening.groups[index], ledger, search);
    if (!proved) return std::nullopt;
    play.next[index] = *proved;
  }
  Fork(book_shape, game.codes, play.guess).sum_up(play);
  return play;
}

Answer book_from(const proof::Ledger& ledger, int effort) {
  const JobControl control;
  Watch watch(control);
  Search search(book_shape, false, watch, cache_slots);
  const Branch game = proof::whole_game(book_shape);
  const std::vector<proof::Opening> openings = proof::openings_of(book_shape);
  const auto improve = [&](Play& play, int most) {
    while (play.effort < most)
      Planner(search).improve(play, {.codes = game.codes, .first = play.guess}, play.effort + 1);
  };
  std::vector<Play> plays;
  for (const proof::Opening& opening : openings) {
    const std::optional<Play> play = first_play(game, opening, ledger, search);
    if (!play) return BadCall{wrong_total_in_ledger};
    improve(plays.emplace_back(*play), std::min(effort, side_effort));
  }
  std::ranges::sort(plays, {}, [](const Play& play) { return std::pair(play.total, play.guess); });
  improve(plays.front(), effort);
  const bool is_proof_whole = proved_opening(book_shape, openings, ledger).has_value();
  std::string lines;
  for (const Play& play : plays) {
    const proof::Opening& opening = *std::ranges::find(openings, play.guess, &proof::Opening::guess);
    lines += book_line(game, play, is_proof_whole && known_of(book_shape, opening, ledger).exact);
    lines += lines_after(game, play, ledger, &play == &plays.front() ? play.depth : 1);
  }
  lines.pop_back();
  return lines;
}

}  // namespace

Answer book(Arguments arguments, const Outside& outside) {
  if (arguments.empty() || arguments.size() > 2) return BadCall{"book needs EFFORT [LEDGER]"};
  const auto effort = read_number("effort", arguments[0], 0, max_effort);
  if (!effort) return effort.refusal();
  const bool has_ledger = arguments.size() > 1;
  LedgerFile file(arguments.back(), book_shape, outside);
  if (const std::optional<BadCall> fault = has_ledger ? file.read() : std::nullopt) return *fault;
  Answer lines = book_from(file.ledger(), *effort);
  if (!lines) return lines;
  return "// Written by: tippstube-calc book " + std::to_string(*effort) + (has_ledger ? " LEDGER\n" : "\n") +
         *lines;
}

}  // namespace tippstube::calc
