#include "web/text/address_faults.h"

#include "web/text/mastermind.h"

namespace tippstube {
namespace {

constexpr Phrase too_long{"The link is longer than {0} characters, so it was ignored.",
                          "Der Link ist länger als {0} Zeichen und wurde ignoriert."};
constexpr Phrase no_such_game{"There is no game called “{0}”.", "Ein Spiel namens „{0}“ gibt es nicht."};
constexpr Phrase not_one_of{"“{0}={1}” in the link was ignored. It must be one of: {2}.",
                            "„{0}={1}“ im Link wurde ignoriert. Möglich sind: {2}."};
constexpr Phrase empty_seed{"The link’s seed is empty, so this is a normal game.",
                            "Im Link ist seed leer, daher ist das ein normales Spiel."};
constexpr Phrase bad_draw{
    "“{0}” in the link’s draws can’t be drawn here, so this is a normal game.",
    "„{0}“ unter draws im Link kann hier nicht gezogen werden, daher ist das ein normales Spiel."};
constexpr Phrase rules_ignored{"The link’s rules were ignored. {0}",
                               "Die Regeln im Link wurden ignoriert. {0}"};
constexpr Phrase mangled{
    "This challenge link is damaged or incomplete. Ask for it again.",
    "Dieser Herausforderungs-Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken."};

constexpr Phrase bad_day{"“{0}” in the link is not a date such as 2026-03-30.",
                         "„{0}“ im Link ist kein Datum wie 2026-03-30."};

std::string range(int least, int most) { return std::to_string(least) + "–" + std::to_string(most); }

}  // namespace

std::string word_fault(const Locale& say, const AddressFault& fault) {
  using namespace mastermind;
  using Part = AddressFault::Part;
  const auto one_of = [&](const std::string& name, const std::string& allowed) {
    return say(not_one_of, {name, fault.value, allowed});
  };
  switch (fault.part) {
    case Part::length:
      return say(too_long, {max_address_bytes});
    case Part::game:
      return say(no_such_game, {fault.value});
    case Part::lang:
      return one_of("lang", "de, en");
    case Part::seed:
      return say(empty_seed);
    case Part::draws:
      return say(bad_draw, {fault.value});
    case Part::mode:
      return one_of("mode", "exact, left, right");
    case Part::digits:
      return one_of("digits",
                    std::to_string(joker::short_length) + ", " + std::to_string(joker::long_length));
    case Part::pegs:
      return one_of("pegs", range(min_pegs, max_pegs));
    case Part::colours:
      return one_of("colours", range(min_colours, max_colours));
    case Part::repeats:
      return one_of("repeats", "yes, no");
    case Part::rows:
      return one_of("rows", range(min_rows, max_rows) + ", none");
    case Part::shape:
      return say(rules_ignored, {say(text::more_pegs_than_colours)});
    case Part::challenge:
      return say(mangled);
    case Part::daily:
      return say(bad_day, {fault.value});
  }
  return {};
}

}  // namespace tippstube
