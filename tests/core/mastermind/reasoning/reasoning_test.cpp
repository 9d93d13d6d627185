#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <set>

#include "core/mastermind/input.h"
#include "core/mastermind/reasoning/explain.h"
#include "core/mastermind/reasoning/objection.h"
#include "core/mastermind/reasoning/supposition.h"
#include "tests/core/mastermind/reasoning_games.h"

namespace tippstube::mastermind {
namespace {

using enum Fact::Kind;
using CodeSet = std::bitset<8192>;

bool holds(const Code& code, Fact fact) {
  if (fact.kind == at || fact.kind == not_at) return (code[fact.number] == fact.colour) == (fact.kind == at);
  const auto count = std::count(code.begin(), code.end(), fact.colour);
  return fact.kind == at_least ? count >= fact.number : count <= fact.number;
}

// Judges steps by plain enumeration.
class Judge {
 public:
  explicit Judge(Shape shape) : shape_(shape) {
    for (int index = 0; index < code_count(shape); ++index) {
      codes_.push_back(code_at(shape, index));
      all_.set(index);
    }
  }

  void take(const std::vector<Turn>& turns) {
    rows_.resize(turns.size());
    for (std::size_t row = 0; row < turns.size(); ++row) {
      if (row < turns_.size() && turns_[row] == turns[row]) continue;
      for (std::size_t index = 0; index < codes_.size(); ++index)
        rows_[row][index] = score(codes_[index], turns[row].guess) == turns[row].pins;
    }
    turns_ = turns;
  }

  const CodeSet& all() const { return all_; }

  CodeSet candidates() const {
    CodeSet left = all_;
    for (const CodeSet& row : rows_) left &= row;
    return left;
  }

  const CodeSet& with(Fact fact) {
    const auto [entry, is_new] = facts_.try_emplace(fact_text(fact));
    for (std::size_t index = 0; is_new && index < codes_.size(); ++index)
      entry->second[index] = holds(codes_[index], fact);
    return entry->second;
  }

  CodeSet with(const Facts& facts) {
    CodeSet left = all_;
    for (const Fact fact : list_facts(facts)) left &= with(fact);
    return left;
  }

  // Gives the codes that fit the facts so far, without a look at any row.
  CodeSet check(const std::vector<Step>& steps, CodeSet earlier) {
    for (const Step& step : steps) {
      const std::string_view rule = rule_names[static_cast<int>(step.rule)];
      CodeSet cited = with(step.given);
      EXPECT_TRUE((earlier & ~cited).none()) << rule << " builds on more than the earlier facts";
      if (step.rule == Rule::suppose) check_chain(step, cited);
      for (const int row : step.rows) cited &= rows_[row];
      EXPECT_TRUE((step.fails ? cited : cited & ~with(step.facts)).none()) << rule << " is unsound";
      EXPECT_EQ(step.fails, step.facts.empty()) << rule;
      check_rows(step);
      earlier &= with(step.facts);
      seen_.insert(step.rule);
    }
    return earlier;
  }

  // As plainly as someone would fill in the notes.
  void check_grid(const std::vector<Step>& steps) {
    std::vector<Fact> facts;
    for (const Step& step : steps) std::ranges::copy(list_facts(step.facts), std::back_inserter(facts));
    const CodeSet left = candidates();
    for (int place = 0; place < shape_.pegs; ++place) {
      for (int colour = 0; colour < shape_.colours; ++colour) {
        const bool is_crossed_out = std::ranges::any_of(facts, [&](Fact fact) {
          if (fact.kind != at) return fact == Fact{not_at, colour, place} || fact == Fact{at_most, colour, 0};
          return fact.number == place ? fact.colour != colour : fact.colour == colour && !shape_.repeats;
        });
        EXPECT_EQ(is_crossed_out, (left & with(Fact{at, colour, place})).none()) << place << ":" << colour;
      }
    }
  }

  const std::set<Rule>& seen() const { return seen_; }

 private:
  void check_chain(const Step& step, const CodeSet& given) {
    ASSERT_FALSE(step.chain.empty());
    EXPECT_LE(chain_length(step), reasoning::max_chain_length);
    EXPECT_EQ(std::ranges::count(step.chain, true, &Step::fails), 1);
    EXPECT_TRUE(step.chain.back().fails);
    EXPECT_EQ(step.facts, facts_of(opposite(step.supposed)));
    check(step.chain, given & with(step.supposed));
    std::set<int> rows;
    Bits used_colours = 0;
    for (auto link = step.chain.rbegin(); link != step.chain.rend(); ++link) {
      const Facts implied = with_implied(shape_, link->facts);
      EXPECT_TRUE(link->fails || (bits_of(implied) & used_colours) != 0) << "a link that nothing builds on";
      used_colours |= whole_colours(bits_of(link->given));
      rows.insert(link->rows.begin(), link->rows.end());
    }
    EXPECT_EQ(step.rows, std::vector<int>(rows.begin(), rows.end()));
  }

  void check_rows(const Step& step) const {
    const int level = level_of(step.rule);
    EXPECT_TRUE(level == max_level || (level == 3 ? step.rows.size() == 2 : step.rows.size() <= 1));
    std::vector<int> marked;
    for (const Mark& mark : marks_of(turns_, step)) {
      marked.push_back(mark.row);
      EXPECT_TRUE(mark.pegs > 0 && mark.pegs < 1U << shape_.pegs) << rule_names[static_cast<int>(step.rule)];
      EXPECT_TRUE(mark.black_pins || mark.white_pins);
    }
    EXPECT_EQ(marked, step.rows);
  }

  Shape shape_;
  std::vector<Code> codes_;
  CodeSet all_;
  std::vector<Turn> turns_;
  std::vector<CodeSet> rows_;
  std::map<std::string, CodeSet> facts_;
  std::set<Rule> seen_;
};

std::string summary(const std::vector<Step>& steps) {
  std::string text;
  for (const Step& step : steps) {
    text += std::string(text.empty() ? "" : "; ") + std::string(rule_names[static_cast<int>(step.rule)]);
    for (const Fact fact : list_facts(step.facts)) text += " " + fact_text(fact);
  }
  return text;
}

TEST(Reasoning, TwoWhitePinsBringInTheOtherTwoColours) {
  EXPECT_EQ(summary(explain(standard_shape, read_rows(standard_shape, "1234:0:2"))),
            "no_black not:1:1 not:2:2 not:3:3 not:4:4; missing_needed min:5:1 min:6:1");
}

TEST(Reasoning, EveryStepIsSoundAndTogetherTheyAreComplete) {
  const std::vector<std::pair<Shape, int>> games{
      {standard_shape, 50}, {classic_shape, 50}, {{4, 10, false}, 3}, {{5, 6, true}, 2},  {{6, 4, true}, 3},
      {{6, 7, false}, 2},   {{5, 5, false}, 6},  {{3, 10, true}, 4},  {{3, 4, false}, 8}, {{6, 2, true}, 8},
      {{2, 10, false}, 4},  {{2, 2, true}, 4},   {{2, 2, false}, 2},  {{4, 3, true}, 10}};
  std::set<Rule> seen;
  for (const auto& [shape, count] : games) {
    Judge judge(shape);
    for (const std::vector<Turn>& turns : random_positions(shape, count, "sound")) {
      const std::vector<Step> steps = explain(shape, turns);
      judge.take(turns);
      judge.check(steps, judge.all());
      judge.check_grid(steps);
      ASSERT_FALSE(HasFailure()) << shape.pegs << " of " << shape.colours << ": " << summary(steps);
    }
    seen.insert(judge.seen().begin(), judge.seen().end());
  }
  for (int rule = 0; rule < static_cast<int>(Rule::too_long); ++rule)
    EXPECT_TRUE(seen.contains(static_cast<Rule>(rule))) << rule_names[rule] << " was never tested";
}

TEST(Reasoning, NineStepsInTenCiteAtMostTwoRowsAndNoneIsTooLong) {
  for (const Shape shape : {standard_shape, classic_shape}) {
    int steps = 0;
    int within_two = 0;
    for (const std::vector<Turn>& turns : random_positions(shape, 30, "rows")) {
      for (const Step& step : explain(shape, turns)) {
        ++steps;
        if (step.rows.size() <= 2) ++within_two;
        EXPECT_NE(step.rule, Rule::too_long);
      }
    }
    EXPECT_GT(steps, 300);
    EXPECT_GE(within_two * 10, steps * 9);
  }
}

TEST(Reasoning, TheNextStepIsTheEasiestAndGoesOnFromWhatIsKnown) {
  for (const std::vector<Turn>& turns : random_positions(classic_shape, 8, "next")) {
    Facts known{};
    for (const Step& step : explain(classic_shape, turns)) {
      EXPECT_FALSE(reasoning::easiest_step(classic_shape, reasoning::clues_of(turns),
                                           with_implied(classic_shape, known),
                                           reasoning::rules_up_to(level_of(step.rule) - 1)));
      EXPECT_EQ(next_step(classic_shape, turns, known).value_or(Step{}).facts, step.facts);
      known = known | step.facts;
    }
    EXPECT_FALSE(next_step(classic_shape, turns, known));
  }
}

TEST(Reasoning, BuildsOnNoWrongNoteAndSaysNothingOfImpossibleRows) {
  const std::vector<Turn> turns = read_rows(standard_shape, "1234:0:2");
  const Facts unproved = facts_of({at, 4, 0}) | facts_of({at, 0, 0});
  EXPECT_EQ(next_step(standard_shape, turns, unproved)->facts, next_step(standard_shape, turns)->facts);
  EXPECT_TRUE(explain(standard_shape, {}).empty());
  EXPECT_TRUE(explain(standard_shape, read_rows(standard_shape, "1234:0:2 1234:1:1")).empty());
}

TEST(Reasoning, AdmitsWhenAChainIsTooLong) {
  const Shape shape{6, 6, false};
  const std::vector<Turn> turns = read_rows(shape, "354621:2:4 125643:1:5 326154:1:5");
  const std::vector<Step> steps = explain(shape, turns);
  ASSERT_EQ(steps.back().rule, Rule::too_long);
  Judge judge(shape);
  judge.take(turns);
  judge.check(steps, judge.all());
  judge.check_grid(steps);
  const Fact goal = list_facts(steps.back().facts).back();
  const std::vector<Step> to_goal = steps_to(shape, turns, goal);
  EXPECT_TRUE((judge.check(to_goal, judge.all()) & ~judge.with(goal)).none());
}

TEST(Reasoning, CopesWithHundredsOfRows) {
  std::vector<Turn> turns;
  const Code secret = *read_code(classic_shape, "3215");
  for (int index = 0; turns.size() < 400; ++index) {
    const Code guess = code_at(classic_shape, index);
    if (score(secret, guess).black == 1) turns.push_back({guess, score(secret, guess)});
  }
  Judge judge(classic_shape);
  judge.take(turns);
  const std::vector<Step> steps = explain(classic_shape, turns);
  EXPECT_EQ(judge.check(steps, judge.all()), judge.candidates());
}

TEST(StepsTo, ProveTheFactWithFewerSteps) {
  for (const Shape shape : {standard_shape, classic_shape}) {
    Judge judge(shape);
    std::size_t trimmed = 0;
    std::size_t whole = 0;
    for (const std::vector<Turn>& turns : random_positions(shape, 3, "goal")) {
      judge.take(turns);
      const std::size_t all_steps = explain(shape, turns).size();
      for (const Fact goal : list_facts(proved_facts(shape, turns))) {
        const std::vector<Step> steps = steps_to(shape, turns, goal);
        EXPECT_TRUE((judge.check(steps, judge.all()) & ~judge.with(goal)).none()) << fact_text(goal);
        trimmed += steps.size();
        whole += all_steps;
      }
    }
    EXPECT_LT(trimmed * 2, whole);
  }
}

TEST(StepsTo, LeaveOutWhatTheFactDoesNotNeed) {
  const std::vector<Turn> turns = read_rows(standard_shape, "1234:0:2 1235:1:2");
  EXPECT_EQ(summary(steps_to(standard_shape, turns, {not_at, 1, 1})), "no_black not:2:2");
  EXPECT_EQ(summary(steps_to(standard_shape, turns, {at, 4, 3})),
            "no_black not:1:1 not:2:2 not:3:3; blacks_needed at:4:5");
  EXPECT_TRUE(steps_to(standard_shape, turns, {at, 5, 0}).empty());
}

TEST(Marks, PointAtThePegsThatDiffer) {
  const std::vector<Turn> turns = read_rows(classic_shape, "1234:1:1 1235:2:1");
  const std::vector<Step> steps = explain(classic_shape, turns);
  const auto compared = std::ranges::find(steps, Rule::compare_pins, &Step::rule);
  ASSERT_NE(compared, steps.end());
  EXPECT_EQ(marks_of(turns, *compared),
            (std::vector<Mark>{{0, 0b1000, true, true}, {1, 0b1000, true, true}}));
}

TEST(Objection, NamesTheRowAndThePinsThatItWouldShow) {
  const std::vector<Turn> turns = read_rows(standard_shape, "1234:1:2 3125:2:2 3214:3:0");
  const auto against = [&](const char* guess) {
    return objection_to(turns, *read_code(standard_shape, guess));
  };
  EXPECT_EQ(against("1236"), (Objection{0, false, {3, 0}}));
  EXPECT_EQ(against("3241"), (Objection{0, false, {1, 3}}));
  EXPECT_EQ(against("3214"), (Objection{2, true, {4, 0}}));
  EXPECT_EQ(against("3215"), std::nullopt);
}

}  // namespace
}  // namespace tippstube::mastermind
