#include "web/kit/tutor/reasoning_sentences.h"

#include "web/kit/tutor/reasoning_clauses.h"
#include "web/kit/tutor/reasoning_phrases.h"

namespace tippstube::text::reasoning {
namespace {

using namespace mastermind;
using Arguments = std::initializer_list<Locale::Argument>;

// More cells than this are summed up rather than listed.
constexpr int few_cells = 2;

int pin_count(const Turn& turn) { return turn.pins.black + turn.pins.white; }
const Phrase& form_for(const Plural& plural, int count) { return count <= 1 ? plural.one : plural.many; }

class Narrator {
 public:
  Narrator(const Locale& say, Shape shape, std::span<const Turn> turns, const Step& step)
      : say_(say),
        shape_(shape),
        step_(step),
        given_(step.given),
        facts_(step.facts),
        rows_(row_names(say, step.rows)) {
    if (step.rows.empty()) return;
    turn_ = turns[step.rows.front()];
    later_ = turns[step.rows.back()];
  }

  std::string tell() {
    const int level = level_of(step_.rule);
    if (level == 1) tell_reading();
    if (level == 2) tell_counting();
    if (level == 3) tell_comparing();
    if (step_.rule == Rule::too_long) add(too_long, {stated(facts_, WordOrder::verb_last)});
    if (step_.placeless == 0) return text_;
    return say_(no_place_for, {colour_names(say_, step_.placeless)}) + ' ' + text_;
  }

 private:
  void tell_reading() {
    switch (step_.rule) {
      case Rule::all_black:
        return add(all_black, {rows_});
      case Rule::no_pins:
        return tell_no_pins();
      case Rule::all_pins:
        return tell_all_pins();
      case Rule::no_black:
        return tell_no_black();
      case Rule::last_colour:
        return tell_last_colour();
      case Rule::last_place:
        return tell_last_place();
      case Rule::used_up:
        return tell_used_up();
      default:
        return;
    }
  }

  void tell_counting() {
    switch (step_.rule) {
      case Rule::code_full:
        return tell_code_full();
      case Rule::colours_left:
        return tell_colours_left();
      case Rule::one_colour:
        return tell_one_colour();
      case Rule::blacks_needed:
        return tell_blacks_needed();
      case Rule::pins_needed:
        return tell_pins_needed();
      case Rule::pins_found:
        return tell_pins_found();
      case Rule::blacks_found:
        return tell_blacks_found();
      case Rule::missing_needed:
      case Rule::missing_found:
        return tell_missing();
      case Rule::whites_found:
        return tell_whites_found();
      case Rule::one_black_spare:
        return tell_black_spare();
      case Rule::one_white_spare:
        return tell_white_spare();
      case Rule::reserved:
        return tell_reserved();
      default:
        return;
    }
  }

  void tell_comparing() {
    switch (step_.rule) {
      case Rule::compare_pins:
        return tell_compare_pins();
      case Rule::compare_blacks:
        return tell_compare_blacks();
      case Rule::pins_together:
        return tell_pins_together();
      case Rule::blacks_together:
        return tell_blacks_together();
      default:
        return;
    }
  }

  void add(const Phrase& phrase, Arguments arguments = {}) {
    const std::string sentence = say_(phrase, arguments);
    if (!text_.empty()) text_ += ' ';
    text_ += text_.empty() && step_.fails ? say_(but, {sentence}) : capitalised(sentence);
  }

  std::string stated(const Facts& facts, WordOrder order = WordOrder::plain) const {
    return joined_clauses(say_, clauses_of(say_, facts), order);
  }

  std::string after_colon(const Facts& facts) const { return stated(facts, WordOrder::after_colon); }
  std::string amount(int count) const { return say_(amounts[count]); }
  std::string pins(int count) const { return amount_of(say_, any_pins, count); }
  std::string blacks() const { return amount_of(say_, black_pins, turn_.pins.black); }
  std::string whites() const { return amount_of(say_, white_pins, turn_.pins.white); }

  void recall(Facts facts) {
    facts.lacks &= ~step_.placeless;
    if (!facts.empty()) add(we_know, {stated(facts, WordOrder::verb_last)});
  }

  void conclude() {
    if (!step_.fails) add(so, {stated(facts_, WordOrder::verb_first)});
  }

  void conclude_or_sum_up(const Phrase& summary) {
    if (count_of(facts_.not_at) > few_cells) return add(summary);
    conclude();
  }

  void conclude_sum(const Clauses& clauses) {
    if (step_.fails) return add(does_not_add_up);
    add(only_if, {joined_clauses(say_, clauses, WordOrder::verb_last)});
  }

  std::string no_more_than(int count) const {
    return count == 0 ? say_(none) : say_(only_amount, {amount(count)});
  }

  void tell_too_many(const Plural& kind, int least, int shown) {
    add(would_have_more,
        {stated(given_, WordOrder::verb_last), rows_, amount_of(say_, kind, least), no_more_than(shown)});
  }

  void tell_no_pins() {
    add(no_pins, {rows_});
    conclude();
  }

  void tell_all_pins() {
    std::vector<std::string> pegs;
    for (const int colour : turn_.guess) pegs.push_back({colour_digit(colour)});
    add(all_pins, {rows_, say_.list(pegs)});
  }

  void tell_no_black() {
    add(row_has, {rows_, blacks()});
    conclude_or_sum_up(none_is_right);
  }

  void tell_last_colour() {
    add(step_.fails ? no_colour_left : last_colour, {place_names(say_, given_.not_at)});
    conclude();
  }

  void tell_last_place() {
    const std::string needed = stated({.has = given_.has});
    const Bits left = whole_colours(given_.has) & cells_of(shape_) & ~given_.not_at;
    if (left == 0) return add(no_place_left, {needed});
    if (step_.fails) return add(too_few_places, {needed, place_names(say_, left)});
    add(last_place, {needed});
    conclude();
  }

  void tell_used_up() {
    add(used_up, {stated({.lacks = given_.lacks}), place_names(say_, given_.at)});
    if (!step_.fails) add(in_no_other_place);
  }

  void tell_code_full() {
    add(step_.fails ? code_overfull : code_full, {copy_names(say_, given_.has), amount(shape_.pegs)});
    if (step_.fails) return;
    if ((facts_.lacks & ~of_slot(0)) != 0) return add(nothing_else_fits);
    conclude();
  }

  void tell_supply(Bits copies) {
    const Bits left = copies & ~given_.lacks;
    if (left == 0) return add(no_supply);
    // How many of a single colour there could be matters only where they are too few.
    const bool is_ample = colour_count(left) == 1 && !step_.fails && (left & of_slot(0)) != 0;
    if (is_ample || (left & ~of_slot(0)) == 0) {
      add(form_for(supply, colour_count(left)), {colour_names(say_, left)});
    } else {
      add(supply_at_most, {copy_names(say_, left)});
    }
    if (step_.fails) add(not_enough);
  }

  void tell_colours_left() {
    add(pegs_to_fill, {amount(shape_.pegs)});
    tell_supply(copies_of(shape_));
    conclude();
  }

  void tell_one_colour() {
    const Bits colour = whole_colours(bits_of(facts_));
    const int count = pin_count(turn_) - count_of(given_.has);
    add(given_.empty() ? only_one_colour : row_has, {rows_, pins(pin_count(turn_))});
    if (!given_.empty())
      add(form_for(left_for_colour, count), {stated(given_), pins(count), colour_names(say_, colour)});
    const Bits first = colour & of_slot(0);
    facts_ = {.has = first << (count - 1), .lacks = first << count};
    conclude();
  }

  void tell_blacks_needed() {
    const Bits left = cells_of(turn_.guess) & ~given_.not_at;
    if (left == 0) return add(none_fits, {rows_, blacks()});
    add(form_for(only_these_fit, colour_count(left)), {rows_, blacks(), peg_names(say_, turn_.guess, left)});
    conclude();
  }

  void tell_repeated_colours() {
    add(row_holds, {copy_names(say_, copies_of(turn_.guess) & whole_colours(bits_of(facts_)))});
  }

  void tell_pins_needed() {
    const int shown = pin_count(turn_);
    const int most = shape_.pegs - count_of(given_.lacks);
    if (step_.fails) {
      return add(most == 0 ? would_have_none : would_have_fewer,
                 {stated(given_, WordOrder::verb_last), rows_, pins(most), amount(shown)});
    }
    add(given_.empty() ? row_has : has_although, {rows_, pins(shown), stated(given_, WordOrder::verb_last)});
    if (most > shown) {
      add(form_for(given_.empty() ? go_without : others_go_without, most - shown), {amount(most - shown)});
      tell_repeated_colours();
    } else if (!given_.empty()) {
      add(others_earn);
    }
    conclude();
  }

  void tell_pins_found() {
    const int shown = pin_count(turn_);
    const int found = count_of(given_.has);
    if (step_.fails) return tell_too_many(any_pins, found, shown);
    if (found == shown) {
      add(accounted_for, {rows_, pins(shown), after_colon(given_)});
    } else {
      add(has_only, {rows_, pins(shown)});
      if (found > 0) add(form_for(leaves_only, shown - found), {stated(given_), pins(shown - found)});
      tell_repeated_colours();
    }
    conclude();
  }

  void tell_blacks_found() {
    if (step_.fails) return tell_too_many(black_pins, count_of(given_.at), turn_.pins.black);
    if (given_.empty()) return tell_no_black();
    add(accounted_for, {rows_, blacks(), after_colon(given_)});
    conclude_or_sum_up(others_are_wrong);
  }

  void tell_missing() {
    const int count = shape_.pegs - pin_count(turn_);
    add(count == 0 ? nothing_missing : form_for(missing, count),
        {rows_, pins(pin_count(turn_)), amount(count)});
    if (step_.rule == Rule::missing_needed) {
      tell_supply(copies_of(shape_) & ~copies_of(turn_.guess));
      return conclude();
    }
    if (step_.fails) return add(more_is_missing, {stated(given_, WordOrder::verb_last)});
    add(missing_known, {copy_names(say_, given_.has)});
    if ((facts_.lacks & ~of_slot(0)) != 0 && colour_count(facts_.lacks) > 2) return add(nothing_else_missing);
    conclude();
  }

  // The colours that are in the code more often than the row can have them black.
  Bits white_colours() const {
    Bits colours = 0;
    const Bits possible = cells_of(turn_.guess) & ~given_.not_at;
    for (int colour = 0; colour < shape_.colours; ++colour) {
      if (count_of(given_.has, colour) > count_of(possible, colour)) colours |= of_colour(colour);
    }
    return colours;
  }

  int sure_whites() const {
    const Bits colours = white_colours();
    return count_of(given_.has & colours) - count_of(cells_of(turn_.guess) & ~given_.not_at & colours);
  }

  void tell_too_many_whites() {
    const int least = sure_whites();
    if (least < count_of(given_.has)) return tell_too_many(white_pins, least, turn_.pins.white);
    add(displaced, {stated({.has = given_.has}), rows_, amount_of(say_, white_pins, least),
                    no_more_than(turn_.pins.white)});
  }

  void tell_whites_found() {
    if (step_.fails) return tell_too_many_whites();
    const Bits white = white_colours();
    if (white == 0) {
      add(no_white, {rows_});
    } else {
      add(accounted_for, {rows_, whites(), after_colon(within(given_, white))});
      add(no_other_white);
    }
    recall(within(given_, ~white));
    if (count_of(facts_.not_at) <= few_cells) return conclude();
    Clauses clauses = clauses_of(say_, facts_ - Facts{.not_at = facts_.not_at});
    clauses.push_back(
        say_(form_for(nowhere_else, colour_count(facts_.not_at)), {colour_names(say_, facts_.not_at)}));
    add(so, {joined_clauses(say_, clauses, WordOrder::verb_first)});
  }

  void tell_black_spare() {
    const Bits left = cells_of(turn_.guess) & ~given_.not_at;
    add(black_spare, {rows_, blacks(), peg_names(say_, turn_.guess, left)});
    recall({.lacks = given_.lacks & whole_colours(facts_.not_at)});
    conclude();
  }

  void tell_white_spare() {
    const Bits white = white_colours();
    const Bits pushed = cells_of(turn_.guess) & whole_slots(facts_.not_at);
    add(has_only, {rows_, whites()});
    if (white != 0) add(whites_taken, {amount(sure_whites()), colour_names(say_, white)});
    recall(within(given_, whole_colours(pushed | facts_.not_at) & ~white));
    add(white_spare, {colour_choice(say_, pushed)});
    conclude();
  }

  void tell_reserved() {
    const Bits left = whole_colours(given_.has) & cells_of(shape_) & ~given_.not_at;
    add(reserved, {stated({.has = given_.has}), place_names(say_, left)});
    if (!step_.fails) conclude_or_sum_up(no_other_colour);
  }

  std::string change(const Plural& kind, const Phrase& same, int by) const {
    if (by == 0) return say_(same);
    return say_(by > 0 ? more_by : fewer_by, {amount_of(say_, kind, std::abs(by))});
  }

  std::string row_name(int index) const { return row_names(say_, {&step_.rows[index], 1}); }

  void tell_compare_pins() {
    const Bits before = copies_of(turn_.guess);
    const Bits after = copies_of(later_.guess);
    add(swapped,
        {row_name(0), row_name(1), copy_names(say_, before & ~after), copy_names(say_, after & ~before),
         change(any_pins, same_pins, pin_count(later_) - pin_count(turn_))});
    recall(given_);
    conclude_sum(clauses_of(say_, facts_));
  }

  void tell_compare_blacks() {
    add(differ, {rows_, place_names(say_, cells_of(turn_.guess) ^ cells_of(later_.guess)), row_name(1),
                 change(black_pins, same_blacks, later_.pins.black - turn_.pins.black)});
    // One row needs every black pin that it can get, and the other can do with no more than it has.
    const Bits first = cells_of(turn_.guess) & ~cells_of(later_.guess);
    const Bits second = cells_of(later_.guess) & ~cells_of(turn_.guess);
    const bool first_needs =
        (((given_.not_at | facts_.at) & first) | ((given_.at | facts_.not_at) & second)) != 0;
    if (given_.at != 0) {
      add(already_right,
          {row_name(first_needs ? 1 : 0), peg_names(say_, (first_needs ? later_ : turn_).guess, given_.at)});
    }
    if (given_.not_at != 0) {
      const Bits left = (first_needs ? first : second) & ~given_.not_at;
      add(left == 0 ? none_right_there : form_for(could_be_right, colour_count(left)),
          {row_name(first_needs ? 0 : 1), peg_names(say_, (first_needs ? turn_ : later_).guess, left)});
    }
    const Facts obvious{.not_at = with_implied(shape_, {.at = facts_.at}).not_at};
    conclude_sum(clauses_of(say_, facts_ - obvious));
  }

  void tell_pins_together() {
    const Bits both = copies_of(turn_.guess) & copies_of(later_.guess);
    const Bits neither = copies_of(shape_) & ~(copies_of(turn_.guess) | copies_of(later_.guess));
    const int total = pin_count(turn_) + pin_count(later_);
    add(pins_together, {rows_, pins(total), amount(shape_.pegs)});
    // Too many pins need pegs that count twice, and too few need pegs that don't count.
    const bool needs_both =
        ((given_.has | facts_.lacks) & both) == 0 && ((given_.lacks | facts_.has) & neither) == 0;
    if (given_.has != 0) add(needs_both ? known_in_neither : known_in_both, {copy_names(say_, given_.has)});
    const int needed = (needs_both ? total - shape_.pegs : shape_.pegs - total) + count_of(given_.has);
    if (needed > 0) {
      add(form_for(needs_both ? must_be_in_both : must_be_in_neither, needed), {amount(needed)});
      tell_supply(needs_both ? both : neither);
    } else {
      const Phrase& no_overlap = both == 0 ? nothing_shared : none_in_both;
      add(needs_both ? no_overlap : none_in_neither);
    }
    if (step_.fails) return;
    if (facts_.lacks == 0 && needed > 0) return conclude();
    const bool sums_up = needs_both && (facts_.lacks & ~of_slot(0)) != 0 && colour_count(facts_.lacks) > 2;
    Clauses clauses = clauses_of(say_, sums_up ? Facts{.has = facts_.has} : facts_);
    if (sums_up) clauses.push_back(say_(nothing_beyond));
    add(only_if, {joined_clauses(say_, clauses, WordOrder::verb_last)});
  }

  void tell_blacks_together() {
    const Bits first = cells_of(turn_.guess);
    const Bits second = cells_of(later_.guess);
    add(blacks_together, {rows_, amount_of(say_, black_pins, turn_.pins.black + later_.pins.black),
                          (first & second) == 0 ? std::string() : say_(twice_where_alike)});
    if (given_.not_at != 0) add(neither_right, {place_names(say_, given_.not_at)});
    Clauses clauses = clauses_of(say_, {.at = facts_.at});
    for (int place = 0; place < shape_.pegs; ++place) {
      const Bits cells = (first | second) & of_slot(place);
      if ((facts_.not_at & of_slot(place)) != 0)
        clauses.push_back(say_(place_holds, {place_names(say_, cells), colour_choice(say_, cells)}));
    }
    conclude_sum(clauses);
  }

  const Locale& say_;
  Shape shape_;
  const Step& step_;
  Facts given_;
  Facts facts_;
  std::string rows_;
  Turn turn_;
  Turn later_;  // the second of two rows
  std::string text_;
};

}  // namespace

std::string row_names(const Locale& say, std::span<const int> numbers) {
  std::vector<std::string> items;
  for (const int row : numbers) items.push_back(std::to_string(row + 1));
  return say(form_for(rows, static_cast<int>(items.size())), {say.list(items)});
}

std::string amount_of(const Locale& say, const Plural& things, int count) {
  return say(form_for(things, count), {say(amounts[count])});
}

std::string sentences_of(const Locale& say, Shape shape, std::span<const Turn> turns, const Step& step) {
  return Narrator(say, shape, turns, step).tell();
}

}  // namespace tippstube::text::reasoning
