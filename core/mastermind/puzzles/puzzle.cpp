#include "core/mastermind/puzzles/puzzle.h"

#include <algorithm>
#include <string>

#include "core/base/chance.h"
#include "core/mastermind/candidates.h"
#include "core/mastermind/reasoning/explain.h"
#include "core/mastermind/reasoning/supposition.h"

namespace tippstube::mastermind {
namespace {

using namespace reasoning;

constexpr int max_attempts = 1200;
constexpr int max_draws = 40;  // of rows, in one attempt
// Later attempts pick each row as the most telling of several. Fewer rows are less likely to hold a needless
// one.
constexpr int attempts_per_choice = 10;
constexpr int max_choices = 8;

using Turns = std::vector<Turn>;

Turns without(Turns turns, std::ptrdiff_t row) {
  turns.erase(turns.begin() + row);
  return turns;
}

class Setter {
 public:
  Setter(Shape shape, int level, Generator generator) : shape_(shape), level_(level), generator_(generator) {}

  // One that the rules of the level below don't solve.
  std::optional<Puzzle> find() {
    const RuleSet too_few = rules_up_to(level_ - 1);
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
      code_ = random_code();
      const Turns turns = draw_rows(1 + attempt / attempts_per_choice % max_choices);
      // A single row is hardly a puzzle, but the smallest shapes have nothing else.
      const int least_rows = attempt < max_attempts / 2 ? 2 : 1;
      if (std::ssize(turns) < least_rows ||
          is_solved(shape_, deduce_all(shape_, clues_of(turns), {}, too_few)))
        continue;
      if (level_ == max_level ? yields_to_plain_suppositions(turns) : needs_every_row(turns))
        return Puzzle{shape_, turns, code_, level_};
    }
    return std::nullopt;
  }

 private:
  Code random_code() { return code_at(shape_, generator_.below(code_count(shape_))); }

  Code shuffled(Code code) {
    for (int peg = shape_.pegs - 1; peg > 0; --peg)
      std::swap(code.colours[peg], code.colours[generator_.below(peg + 1)]);
    return code;
  }

  // Without repeats, a colour that is already there swaps places.
  Code with_one_change(Code code) {
    const int peg = generator_.below(shape_.pegs);
    const auto colour = static_cast<std::uint8_t>(generator_.below(shape_.colours));
    for (int other = 0; other < shape_.pegs; ++other) {
      if (!shape_.repeats && code[other] == colour) code.colours[other] = code.colours[peg];
    }
    code.colours[peg] = colour;
    return code;
  }

  // Level 1 can read only rows without a black pin or with all pins; level 3 lives on rows that are alike.
  Code draw_guess(const Turns& turns) {
    constexpr int one_in = 4;
    const bool is_special = generator_.below(one_in) == 0;
    if (is_special && level_ == 1) return shuffled(code_);
    if (is_special && level_ == 3 && !turns.empty())
      return with_one_change(with_one_change(turns.back().guess));
    Code guess = random_code();
    while (level_ == 1 && score(code_, guess).black > 0) guess = random_code();
    return guess;
  }

  Facts deduced(const Turns& turns, const Facts& known) const {
    return deduce_all(shape_, clues_of(turns), known, rules_up_to(level_));
  }

  bool leaves_one_code(const Turns& turns) const { return list_candidates(shape_, turns, 2).size() == 1; }

  bool suffice(const Turns& turns) const {
    return level_ == max_level ? leaves_one_code(turns) : is_solved(shape_, deduced(turns, {}));
  }

  void add_row(Turns& turns, Facts& known, int choices) {
    Turns best = turns;
    Facts most = known;
    for (int choice = 0; choice < choices; ++choice) {
      const Code guess = draw_guess(turns);
      if (guess == code_) continue;
      Turns longer = turns;
      longer.push_back({guess, score(code_, guess)});
      const Facts found = deduced(longer, known);
      if (best.size() > turns.size() && found.size() <= most.size()) continue;
      best = std::move(longer);
      most = found;
    }
    turns = std::move(best);
    known = most;
  }

  // Rows that suffice at the level, while no fewer of them do. None if the draws run out.
  Turns draw_rows(int choices) {
    Turns turns;
    Facts known{};
    for (int draw = 0; level_ == max_level ? !leaves_one_code(turns) : !is_solved(shape_, known); ++draw) {
      if (draw == max_draws) return {};
      add_row(turns, known, choices);
    }
    for (auto row = std::ssize(turns) - 1; row >= 0; --row) {
      Turns fewer = without(turns, row);
      if (suffice(fewer)) turns = std::move(fewer);
    }
    return turns;
  }

  bool needs_every_row(const Turns& turns) const {
    for (int row = 0; row < std::ssize(turns); ++row) {
      if (leaves_one_code(without(turns, row))) return false;
    }
    return true;
  }

  // Which chain is the easiest plays no part here, so that can be tuned without changing any puzzle.
  bool yields_to_plain_suppositions(const Turns& turns) const {
    const std::vector<Clue> clues = clues_of(turns);
    const Facts supposable{~Bits{0}, ~Bits{0}, of_slot(0), of_slot(0)};
    Facts known = deduced(turns, {});
    while (!is_solved(shape_, known)) {
      const Facts open = open_facts(shape_, with_counts(shape_, known));
      const std::vector<Fact> wrong = list_facts((open & supposable) - facts_of(shape_, code_));
      const auto refuted =
          std::ranges::find_if(wrong, [&](Fact fact) { return fails_directly(shape_, clues, known, fact); });
      if (refuted == wrong.end()) return false;
      known = deduced(turns, with_implied(shape_, known | facts_of(opposite(*refuted))));
    }
    return true;
  }

  Shape shape_;
  int level_;
  Generator generator_;
  Code code_;
};

}  // namespace

std::optional<Puzzle> make_puzzle(Shape shape, int level, std::string_view seed) {
  if (level < 1 || level > max_level) return std::nullopt;
  const Generator generator = Generator::for_stream(seed, "puzzle-" + std::to_string(level));
  return Setter(shape, level, generator).find();
}

}  // namespace tippstube::mastermind
