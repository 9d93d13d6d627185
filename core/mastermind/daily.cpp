#include "core/mastermind/daily.h"

#include <numeric>
#include <vector>

namespace tippstube::mastermind {
namespace {

std::vector<int> shuffled_codes() {
  std::vector<int> order(code_count(standard_rules.shape));
  std::iota(order.begin(), order.end(), 0);
  Generator generator = Generator::for_stream("tippstube", "daily");
  for (int last = static_cast<int>(order.size()) - 1; last > 0; --last)
    std::swap(order[last], order[generator.below(last + 1)]);
  return order;
}

}  // namespace

Code daily_code(Day day) {
  static const std::vector<int> order = shuffled_codes();
  const int count = static_cast<int>(order.size());
  return code_at(standard_rules.shape, order[(day % count + count) % count]);
}

}  // namespace tippstube::mastermind
