#include "web/text/address_faults.h"

#include <algorithm>

#include "web/text/links.h"
#include "web/text/mastermind.h"

namespace tippstube {
namespace {

constexpr Phrase rules_ignored{"The link’s rules were ignored. {0}",
                               "Die Regeln im Link wurden ignoriert. {0}"};
constexpr Phrase mangled{
    "This challenge link is damaged or incomplete. Ask for it again.",
    "Dieser Herausforderungs-Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken."};

constexpr Phrase bad_day{"“{0}” in the link is not a date such as 2026-03-30.",
                         "„{0}“ im Link ist kein Datum wie 2026-03-30."};

std::string range(int least, int most) { return std::to_string(least) + "–" + std::to_string(most); }

std::string word_fault(const Locale& say, const AddressFault& fault) {
  using namespace mastermind;
  using Part = AddressFault::Part;
  const auto one_of = [&](const std::string& name, const std::string& allowed) {
    return say(text::not_one_of, {name, fault.value, allowed});
  };
  switch (fault.part) {
    case Part::length:
    case Part::game:
    case Part::lang:
    case Part::seed:
    case Part::draws:
      return {};  // the shell's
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

}  // namespace

std::string word_faults(const Locale& say, const Address& address, AddressFault::Part first,
                        AddressFault::Part last) {
  std::vector<std::string> all;
  for (const AddressFault& fault : address.faults) {
    if (fault.part >= first && fault.part <= last) all.push_back(word_fault(say, fault));
  }
  return joined(all, " ");
}

std::string bad_draw_of(const Address& address) {
  const auto fault = std::ranges::find(address.faults, AddressFault::Part::draws, &AddressFault::part);
  return fault == address.faults.end() || fault->value.empty() ? " " : fault->value;
}

}  // namespace tippstube
