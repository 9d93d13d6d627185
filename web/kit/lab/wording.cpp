#include "web/kit/lab/wording.h"

#include "web/kit/lab/phrases.h"

namespace tippstube::lab {
namespace {

std::string possible_values(const Locale& say, const LinkFault& fault) {
  const auto quantity = named<Quantity>(quantity_names, fault.name);
  if (!quantity) return fault.allowed;
  const Limits limits = limits_of(*quantity);
  return joined({say.number(limits.least) + "–" + say.number(limits.most), fault.allowed}, ", ");
}

}  // namespace

std::string word_system(const Locale& say, magic_seven::System system) {
  return say(text::system_titles[static_cast<int>(system)]);
}

std::string word_quantity(const Locale& say, Quantity quantity) {
  return say(text::quantities[static_cast<int>(quantity)]);
}

std::string word_limits(const Locale& say, Quantity quantity) {
  return say(text::out_of_limits,
             {word_quantity(say, quantity), limits_of(quantity).least, limits_of(quantity).most});
}

std::string word_link_fault(const Locale& say, const LinkFault& fault) {
  const std::string opening = say(text::bad_lab_link) + " ";
  if (fault.name == impossible_order) return opening + say(text::start_below_goal);
  if (fault.name == "seed") return opening + say(text::seed_limits, {max_seed_length});
  return opening + say(text::bad_link_value, {fault.name, fault.value}) + " " +
         say(text::possible_values, {possible_values(say, fault)});
}

}  // namespace tippstube::lab
