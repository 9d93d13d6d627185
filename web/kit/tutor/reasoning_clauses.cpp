#include "web/kit/tutor/reasoning_clauses.h"

#include "web/kit/tutor/reasoning_phrases.h"

namespace tippstube::text::reasoning {
namespace {

using namespace mastermind;

constexpr int few_colours = 2;  // a longer list reads better without articles
constexpr int no_limit = max_pegs + 1;

std::string digit_of(int colour) { return {colour_digit(colour)}; }
Bits slots_of(Bits bits, int colour) { return (bits & of_colour(colour)) >> (colour * max_pegs); }

std::string either(const Locale& say, std::vector<std::string> items) {
  const std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : say(one_or_other, {joined(items, ", "), last});
}

std::vector<std::string> colour_items(const Locale& say, Bits bits) {
  std::vector<std::string> items;
  for (int colour = 0; colour < max_colours; ++colour) {
    if (count_of(bits, colour) == 0) continue;
    items.push_back(colour_count(bits) > few_colours ? digit_of(colour)
                                                     : say(the_colour, {digit_of(colour)}));
  }
  return items;
}

std::vector<std::string> place_items(Bits cells) {
  std::vector<std::string> items;
  for (int place = 0; place < max_pegs; ++place) {
    if ((cells & of_slot(place)) != 0) items.push_back(std::to_string(place + 1));
  }
  return items;
}

std::string clause(const Locale& say, const Plural& verb, Bits colours, const std::string& rest) {
  return say(colour_count(colours) == 1 ? verb.one : verb.many, {colour_names(say, colours), rest});
}

std::string how_often(const Locale& say, Bits has, Bits lacks) {
  const int least = static_cast<int>(std::bit_width(has));
  const int most = lacks == 0 ? no_limit : std::countr_zero(lacks);
  if (most == 0) return say(not_in_code);
  if (most == no_limit) return least == 1 ? say(in_code) : say(at_least_times, {say(times[least - 1])});
  if (least == 0) return say(at_most_times, {say(times[most - 1])});
  if (least == most) return say(exactly_times, {say(times[most - 1])});
  return say(between_times, {say(times[least - 1]), say(times[most - 1])});
}

// What is said of each colour. Colours of which the same is said share a clause.
using Predicates = std::array<std::string, max_colours>;

void add_clauses(const Locale& say, const Plural& verb, Predicates predicates, Clauses& clauses) {
  for (int first = 0; first < max_colours; ++first) {
    const std::string predicate = predicates[first];
    if (predicate.empty()) continue;
    Bits colours = 0;
    for (int colour = first; colour < max_colours; ++colour) {
      if (predicates[colour] != predicate) continue;
      colours |= of_colour(colour);
      predicates[colour].clear();
    }
    clauses.push_back(clause(say, verb, colours, predicate));
  }
}

struct ClauseParts {
  std::string subject;
  std::string verb;
  std::string rest;
};

ClauseParts parts_of(const std::string& clause) {
  const std::size_t first = clause.find('|');
  const std::size_t second = clause.rfind('|');
  return {clause.substr(0, first), clause.substr(first + 1, second - first - 1), clause.substr(second + 1)};
}

}  // namespace

int colour_count(Bits bits) { return count_of(whole_colours(bits) & of_slot(0)); }
int place_count(Bits cells) { return count_of(whole_slots(cells), 0); }

std::string colour_names(const Locale& say, Bits bits) {
  const std::string names = say.list(colour_items(say, bits));
  return colour_count(bits) > few_colours ? say(the_colours, {names}) : names;
}

std::string colour_choice(const Locale& say, Bits bits) {
  const std::string names = either(say, colour_items(say, bits));
  return colour_count(bits) > few_colours ? say(the_colour, {names}) : names;
}

std::string place_names(const Locale& say, Bits cells) {
  return say(place_count(cells) == 1 ? places.one : places.many, {say.list(place_items(cells))});
}

std::string peg_names(const Locale& say, const Code& guess, Bits cells) {
  std::vector<std::string> items;
  for (int colour = 0; colour < max_colours; ++colour) {
    const Bits pegs = cells & of_colour(colour);
    if (pegs == 0) continue;
    const std::string name = colour_names(say, pegs);
    items.push_back(count_of(cells_of(guess), colour) == 1 ? name
                                                           : say(peg_in, {name, place_names(say, pegs)}));
  }
  return say.list(items);
}

std::string copy_names(const Locale& say, Bits copies) {
  if ((copies & ~of_slot(0)) == 0) return colour_names(say, copies);
  std::vector<std::string> items;
  for (int colour = 0; colour < max_colours; ++colour) {
    const int count = count_of(copies, colour);
    if (count == 0) continue;
    const Phrase& further = count == 1 ? further_copies.one : further_copies.many;
    items.push_back(say((copies & bit_of(colour, 0)) != 0 ? first_copies : further,
                        {digit_of(colour), say(times[count - 1])}));
  }
  return say.list(items);
}

Clauses clauses_of(const Locale& say, const Facts& facts) {
  Predicates placed;
  Predicates present;
  Predicates limited;
  Predicates barred;
  for (int colour = 0; colour < max_colours; ++colour) {
    const Facts own = within(facts, of_colour(colour));
    if (own.at != 0) placed[colour] = say(in_places, {place_names(say, own.at)});
    if ((own.has | own.lacks) != 0) {
      (own.has != 0 ? present : limited)[colour] =
          how_often(say, slots_of(own.has, colour), slots_of(own.lacks, colour));
    }
    if (own.not_at != 0) barred[colour] = say(not_in_place, {either(say, place_items(own.not_at))});
    if (own.not_at != 0 && present[colour] == say(in_code)) {
      present[colour] = say(in_code_but, {barred[colour]});
      barred[colour].clear();
    }
  }
  Clauses clauses;
  add_clauses(say, stands, placed, clauses);
  add_clauses(say, is, present, clauses);
  add_clauses(say, is, limited, clauses);
  add_clauses(say, stands, barred, clauses);
  return clauses;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string joined_clauses(const Locale& say, const Clauses& clauses, WordOrder order) {
  const bool is_german = say.language() == Language::german;
  std::vector<std::string> said;
  const bool verb_is_last = is_german && order == WordOrder::verb_last;
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    auto [subject, verb, rest] = parts_of(clauses[index]);
    const ClauseParts before = index > 0 ? parts_of(clauses[index - 1]) : ClauseParts{};
    const ClauseParts after = index + 1 < clauses.size() ? parts_of(clauses[index + 1]) : ClauseParts{};
    // "The 5 is in the code, and the 4 is not."
    const bool is_contrast = before.rest == say(in_code) && rest == say(not_in_code);
    const bool has_contrast = rest == say(in_code) && after.rest == say(not_in_code);
    if (is_contrast) rest = say(just_not);
    // German says a repeated verb only once.
    const bool is_repeated = verb_is_last ? verb == after.verb && !has_contrast : verb == before.verb;
    if (is_german && (is_repeated || is_contrast)) verb.clear();
    if (is_german && order == WordOrder::verb_first && index == 0) std::swap(subject, verb);
    if (verb_is_last) std::swap(verb, rest);
    said.push_back(joined({subject, verb, rest}, " "));
  }
  if (said.empty()) return "";
  std::string whole = said.back();
  said.pop_back();
  if (!said.empty()) whole = say(clause_and_clause, {joined(said, ", "), whole});
  return is_german && order == WordOrder::after_colon ? capitalised(whole) : whole;
}

}  // namespace tippstube::text::reasoning
