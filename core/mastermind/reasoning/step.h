// One small, named step of reasoning. docs/reasoning.md describes the rules.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "core/mastermind/reasoning/facts.h"

namespace tippstube::mastermind {

// The easiest first. Puzzles are graded by these, so a change to what one of them finds changes the puzzles.
enum class Rule {
  all_black,  // level 1
  no_pins,
  all_pins,
  no_black,
  last_colour,
  last_place,
  used_up,
  code_full,  // level 2
  colours_left,
  one_colour,
  blacks_needed,
  pins_needed,
  pins_found,
  blacks_found,
  missing_needed,
  missing_found,
  whites_found,
  one_black_spare,
  one_white_spare,
  reserved,
  compare_pins,  // level 3
  compare_blacks,
  pins_together,
  blacks_together,
  suppose,  // level 4
  too_long  // explains nothing: its facts are true, but no chain was found that a person could follow
};

inline constexpr auto rule_names = std::to_array<std::string_view>(
    {"all_black",     "no_pins",        "all_pins",        "no_black",        "last_colour",
     "last_place",    "used_up",        "code_full",       "colours_left",    "one_colour",
     "blacks_needed", "pins_needed",    "pins_found",      "blacks_found",    "missing_needed",
     "missing_found", "whites_found",   "one_black_spare", "one_white_spare", "reserved",
     "compare_pins",  "compare_blacks", "pins_together",   "blacks_together", "suppose",
     "too_long"});

inline constexpr int max_level = 4;

constexpr int level_of(Rule rule) {
  if (rule < Rule::code_full) return 1;
  if (rule < Rule::compare_pins) return 2;
  return rule < Rule::suppose ? 3 : max_level;
}

struct Step {
  Rule rule = Rule::no_pins;
  std::vector<int> rows{};  // from 0, in order
  Facts given{};            // the earlier facts that it builds on
  Bits placeless = 0;       // of those, the colours that are out only because no place is left for them
  Facts facts{};            // what is new; it follows from the game's rules, `rows` and `given`
  bool fails = false;       // in place of facts, a contradiction: the last link of a chain
  Fact supposed{};          // for Rule::suppose, with the chain that refutes it
  std::vector<Step> chain{};
};

// The links of its chain, with those of the suppositions within it.
int chain_length(const Step& step);

// What to point at in one row of the board.
struct Mark {
  int row = 0;
  unsigned pegs = 0;  // a bit for each place
  bool black_pins = false;
  bool white_pins = false;
  bool operator==(const Mark&) const = default;
};

// One for each of the step's rows. A supposition has the marks of all its links.
std::vector<Mark> marks_of(std::span<const Turn> turns, const Step& step);

}  // namespace tippstube::mastermind
