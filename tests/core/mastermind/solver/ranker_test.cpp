#include "core/mastermind/solver/ranker.h"

#include <gtest/gtest.h>

#include <set>

#include "core/base/chance.h"
#include "core/calc/command.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/solver/engine.h"
#include "tests/core/mastermind/every_guess.h"

namespace tippstube::mastermind {
namespace {

using Line = std::tuple<std::int64_t, bool, Code,
                        int>;  // the total, whether it can't win, the guess, its largest group

Line line_of(const RankedGuess& ranked) {
  return {ranked.rated.total, !ranked.is_candidate, ranked.rated.guess, ranked.largest};
}

std::vector<Line> lines_by_trying(const Position& position) {
  const std::vector<Code> codes = list_candidates(position.shape, position.turns, code_count(position.shape));
  EveryGuess oracle(position.shape, position.hard);
  std::vector<Line> lines;
  for (const Code& guess : oracle.guesses_for(codes)) {
    const int largest =
        std::ranges::max(split_candidates(position.shape, position.turns, guess), {}, &Group::size).size;
    lines.emplace_back(oracle.total_after(codes, guess), std::ranges::count(codes, guess) == 0, guess,
                       largest);
  }
  std::ranges::sort(lines);
  return lines;
}

std::vector<Position> small_positions() {
  Generator random(7);
  std::vector<Position> positions;
  for (const Shape shape :
       {Shape{2, 4, true}, {3, 3, true}, {3, 4, false}, {3, 4, true}, {3, 5, false}, {4, 3, true}}) {
    for (const int rows : {1, 1, 2, 3}) {
      Position& position = positions.emplace_back(Position{shape, positions.size() % 3 == 2});
      const Code secret = code_at(shape, random.below(code_count(shape)));
      while (std::ssize(position.turns) < rows) {
        const Code guess = code_at(shape, random.below(code_count(shape)));
        position.turns.push_back({guess, score(secret, guess)});
      }
    }
  }
  return positions;
}

TEST(Ranker, AgreesWithTryingEveryGuess) {
  for (const Position& position : small_positions()) {
    const std::vector<Line> all = lines_by_trying(position);
    for (const std::size_t count : {1, 5, 200}) {
      std::vector<Line> found;
      std::ranges::transform(solver::best_guesses(position, static_cast<int>(count), {}),
                             std::back_inserter(found), line_of);
      EXPECT_EQ(found, std::vector(all.begin(), all.begin() + std::min(count, all.size())));
    }
  }
}

TEST(Ranker, FoldsThoseThatAreAlikeAndRatesTheOwn) {
  for (const Position& position : small_positions()) {
    const auto sizes_of = [&](const Code& guess) {
      std::multiset<int> sizes;
      for (const Group& group : split_candidates(position.shape, position.turns, guess))
        sizes.insert(group.size);
      return sizes;
    };
    const std::vector<Line> all = lines_by_trying(position);
    const Ranking ranking = Engine().rank(position, 5, std::get<Code>(all.back()), 1, {});
    ASSERT_TRUE(ranking.is_proved);
    EXPECT_EQ(line_of(ranking.best.front()), all.front());
    EXPECT_EQ(line_of(ranking.own), all.back());
    for (const RankedGuess& ranked : ranking.best) {
      const auto is_alike = [&](const Line& line) {
        const auto& [total, cannot_win, guess, largest] = line;
        return total == ranked.rated.total && cannot_win != ranked.is_candidate &&
               sizes_of(guess) == sizes_of(ranked.rated.guess);
      };
      EXPECT_EQ(ranked.alike, std::ranges::count_if(all, is_alike));
      EXPECT_EQ(line_of(ranked), *std::ranges::find_if(all, is_alike));
    }
  }
}

TEST(Ranker, WithoutTimeItGivesEstimatesAndSaysSo) {
  double seconds = 0;
  const Ranking ranking =
      Engine().rank({shape_of(Preset::super)}, 5, {}, 0.25, {.seconds = [&] { return ++seconds; }});
  ASSERT_EQ(ranking.best.size(), 5U);
  EXPECT_FALSE(ranking.is_proved || ranking.best.back().rated.exact);
  EXPECT_EQ(code_text(ranking.best.front().rated.guess), "11234");
}

TEST(Ranker, IsOnTheCommandLine) {
  const auto rank = [](std::vector<std::string_view> words) { return calc::rank(words, {}); };
  EXPECT_EQ(*rank({"4", "6", "repeats", "1122:1:0", "top=1", "1344:0:1"}),
            "guess=3525 total=118 largest=8 candidate=yes");
  EXPECT_FALSE(rank({"4", "6", "unique", "1234:0:1"}) || rank({"4", "6", "unique", "top=0"}) ||
               rank({"6", "10", "repeats"}));
}

}  // namespace
}  // namespace tippstube::mastermind
