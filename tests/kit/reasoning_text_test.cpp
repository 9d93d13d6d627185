#include <gtest/gtest.h>

#include <set>

#include "core/mastermind/reasoning/explain.h"
#include "tests/core/mastermind/reasoning_games.h"
#include "web/kit/tutor/reasoning.h"

namespace tippstube::mastermind {
namespace {

using text::Explanation;

Explanation worded(Language language, Shape shape, std::string_view rows, Rule rule) {
  const std::vector<Turn> turns = read_rows(shape, rows);
  for (const Step& step : explain(shape, turns)) {
    if (step.rule == rule) return text::explanation_of(Locale(language), shape, turns, step);
  }
  return {};
}

TEST(ReasoningText, CountsWhatARowLacks) {
  const Explanation english = worded(Language::english, standard_shape, "1234:0:2", Rule::missing_needed);
  EXPECT_EQ(english.title, "What the row lacks");
  EXPECT_EQ(english.look, "How many pegs of the code are missing from row 1?");
  EXPECT_EQ(
      english.whole_deduction(),
      "Row 1 has two pins, so two pegs of the code are missing from it. Only the 5 and the 6 are left for "
      "that. So the 5 and the 6 are in the code.");
  EXPECT_EQ(
      worded(Language::german, standard_shape, "1234:0:2", Rule::missing_needed).whole_deduction(),
      "Reihe 1 hat zwei Marken, ihr fehlen also zwei Stifte des Codes. Dafür kommen nur die 5 und die 6 in "
      "Frage. Also sind die 5 und die 6 im Code.");
}

TEST(ReasoningText, ComparesTwoRows) {
  const Explanation german = worded(Language::german, classic_shape, "1234:1:1 1235:2:1", Rule::compare_pins);
  EXPECT_EQ(german.title, "Reihe 1 und 2 vergleichen");
  EXPECT_EQ(
      german.whole_deduction(),
      "Reihe 2 tauscht gegenüber Reihe 1 die 4 gegen die 5 und hat eine Marke mehr. Das geht nur auf, wenn "
      "die 5 im Code ist und die 4 nicht.");
}

void expect_sentences(const std::string& said) {
  ASSERT_FALSE(said.empty());
  EXPECT_TRUE(said.front() >= 'A' && said.front() <= 'Z') << said;
  EXPECT_TRUE(said.back() == '.' || said.back() == '?') << said;
  for (const char* flaw : {"{", "|", "  ", " .", " ,", ".."})
    EXPECT_EQ(said.find(flaw), std::string::npos) << said;
}

// One paragraph, or one for each link and two around each supposition.
std::size_t paragraphs_of(const Step& step) {
  std::size_t count = step.chain.empty() ? 1 : 2;
  for (const Step& link : step.chain) count += paragraphs_of(link);
  return count;
}

void expect_well_worded(const Explanation& explanation, const Step& step) {
  EXPECT_FALSE(explanation.title.empty());
  expect_sentences(explanation.look);
  for (const text::Paragraph& paragraph : explanation.deduction) expect_sentences(paragraph.text);
  EXPECT_EQ(explanation.deduction.size(), paragraphs_of(step));
  for (const int row : step.rows)
    EXPECT_NE(explanation.look.find(std::to_string(row + 1)), std::string::npos);
  for (const Fact fact : list_facts(step.facts)) {
    for (const std::string article : {"the ", "die "})
      EXPECT_EQ(explanation.look.find(article + colour_digit(fact.colour)), std::string::npos)
          << explanation.look;
  }
}

TEST(ReasoningText, EveryStepIsWholeSentencesAndTheLookNamesNoColour) {
  std::set<Rule> seen;
  for (const auto& [shape, games] :
       {std::pair{standard_shape, 25}, {classic_shape, 25}, {{6, 3, true}, 4}, {{2, 10, false}, 2}}) {
    for (const std::vector<Turn>& turns : random_positions(shape, games, "words")) {
      for (const Step& step : explain(shape, turns)) {
        seen.insert(step.rule);
        for (const Language language : {Language::english, Language::german})
          expect_well_worded(text::explanation_of(Locale(language), shape, turns, step), step);
      }
    }
  }
  EXPECT_GE(seen.size(), rule_names.size() - 4);
}

TEST(ReasoningText, SaysPlainlyWhatItCannotExplain) {
  const std::vector<Turn> turns = read_rows(classic_shape, "1234:1:1");
  const Step step{.rule = Rule::too_long, .rows = {0}, .facts = facts_of({Fact::Kind::not_at, 2, 0})};
  const Explanation explanation = text::explanation_of(Locale(Language::english), classic_shape, turns, step);
  EXPECT_EQ(explanation.title, "Too long to explain");
  EXPECT_TRUE(explanation.whole_deduction().starts_with(
      "It also follows that the 3 is not in place 1. But I found no"));
}

TEST(ReasoningText, WordsAnObjection) {
  const Locale english(Language::english);
  EXPECT_EQ(text::objection_text(english, {0, false, {3, 0}}),
            "If this were the code, row 1 would show three black pins.");
  EXPECT_EQ(text::objection_text(english, {1, false, {0, 0}}),
            "If this were the code, row 2 would show no pin.");
  EXPECT_EQ(text::objection_text(english, {1, true, {4, 0}}), "You have already played this in row 2.");
  EXPECT_EQ(text::objection_text(Locale(Language::german), {2, false, {1, 2}}),
            "Wäre das der Code, hätte Reihe 3 eine schwarze Marke und zwei weiße Marken.");
}

}  // namespace
}  // namespace tippstube::mastermind
