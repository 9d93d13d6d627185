#include "core/mastermind/reasoning/facts.h"

namespace tippstube::mastermind {
namespace {

int first_slot(Bits bits, int colour) { return std::countr_zero(bits >> (colour * max_pegs)); }

}  // namespace

Bits cells_of(Shape shape) {
  return (of_slot(0) & (bit_of(shape.colours, 0) - 1)) * first_slots(0, shape.pegs);
}

Bits copies_of(Shape shape) { return shape.repeats ? cells_of(shape) : cells_of(shape) & of_slot(0); }

Bits cells_of(const Code& code) {
  Bits cells = 0;
  for (int place = 0; place < code.length; ++place) cells |= bit_of(code[place], place);
  return cells;
}

Bits copies_of(const Code& code) {
  Bits copies = 0;
  for (const int colour : code) copies |= (copies & of_colour(colour)) + bit_of(colour, 0);
  return copies;
}

Bits whole_colours(Bits bits) {
  Bits firsts = 0;
  for (int slot = 0; slot < max_pegs; ++slot) firsts |= bits >> slot;
  return (firsts & of_slot(0)) * of_colour(0);
}

Bits whole_slots(Bits bits) {
  Bits slots = 0;
  for (int colour = 0; colour < max_colours; ++colour) slots |= bits >> (colour * max_pegs);
  return (slots & of_colour(0)) * of_slot(0);
}

Fact opposite(Fact fact) {
  using enum Fact::Kind;
  if (fact.kind == at_least) return {at_most, fact.colour, fact.number - 1};
  if (fact.kind == at_most) return {at_least, fact.colour, fact.number + 1};
  return {fact.kind == at ? not_at : at, fact.colour, fact.number};
}

std::string fact_text(Fact fact) {
  using enum Fact::Kind;
  const char colour = colour_digit(fact.colour);
  if (fact.kind == at || fact.kind == not_at)
    return (fact.kind == at ? "at:" : "not:") + std::to_string(fact.number + 1) + ':' + colour;
  return std::string(fact.kind == at_least ? "min:" : "max:") + colour + ':' + std::to_string(fact.number);
}

Facts facts_of(Fact fact) {
  using enum Fact::Kind;
  if (fact.kind == at_least) return {.has = bit_of(fact.colour, fact.number - 1)};
  const Bits bit = bit_of(fact.colour, fact.number);
  if (fact.kind == at_most) return {.lacks = bit};
  return fact.kind == at ? Facts{.at = bit} : Facts{.not_at = bit};
}

Facts facts_of(Shape shape, const Code& code) {
  const Bits cells = cells_of(code);
  const Bits copies = copies_of(code);
  return {cells, cells_of(shape) & ~cells, copies, copies_of(shape) & ~copies};
}

std::vector<Fact> list_facts(const Facts& facts) {
  using enum Fact::Kind;
  std::vector<Fact> list;
  const auto add_cells = [&](Fact::Kind kind, Bits cells) {
    for (int place = 0; place < max_pegs; ++place) {
      for (Bits left = cells & of_slot(place); left != 0; left &= left - 1)
        list.push_back({kind, std::countr_zero(left) / max_pegs, place});
    }
  };
  add_cells(at, facts.at);
  for (int colour = 0; colour < max_colours; ++colour) {
    const Bits copies = (facts.has & of_colour(colour)) >> (colour * max_pegs);
    if (copies != 0) list.push_back({at_least, colour, static_cast<int>(std::bit_width(copies))});
  }
  for (int colour = 0; colour < max_colours; ++colour) {
    if (count_of(facts.lacks, colour) > 0) list.push_back({at_most, colour, first_slot(facts.lacks, colour)});
  }
  add_cells(not_at, facts.not_at);
  return list;
}

Facts with_implied(Shape shape, Facts facts) {
  for (int place = 0; place < shape.pegs; ++place) {
    if ((facts.at & of_slot(place)) != 0) facts.not_at |= of_slot(place) & ~facts.at;
  }
  const Bits placed = whole_colours(facts.at);
  if (!shape.repeats) facts.not_at |= placed & ~facts.at;
  facts.has |= placed & of_slot(0);
  for (int slot = 1; shape.repeats && slot < shape.pegs; ++slot) {
    facts.has |= (facts.has & ~of_slot(0)) >> 1;
    facts.lacks |= (facts.lacks << 1) & ~of_slot(0);
  }
  facts.not_at |= (facts.lacks & of_slot(0)) * of_colour(0);
  facts.not_at &= cells_of(shape);
  facts.lacks &= copies_of(shape);
  return facts;
}

Facts with_counts(Shape shape, Facts facts) {
  for (int colour = 0; colour < shape.colours; ++colour) {
    facts.has |= first_slots(colour, count_of(facts.at, colour));
    facts.lacks |= of_colour(colour) & ~first_slots(colour, shape.pegs - count_of(facts.not_at, colour));
  }
  facts.lacks &= copies_of(shape);
  return facts;
}

Facts open_facts(Shape shape, const Facts& counted) {
  const Bits cells = cells_of(shape) & ~(counted.at | counted.not_at);
  const Bits copies = copies_of(shape) & ~(counted.has | counted.lacks);
  return {cells, cells, copies, copies};
}

}  // namespace tippstube::mastermind
