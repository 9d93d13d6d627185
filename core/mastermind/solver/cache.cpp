#include "core/mastermind/solver/cache.h"

#include <utility>

namespace tippstube::mastermind::solver {
namespace {

constexpr std::size_t first_slots = 1024;

}  // namespace

Cache::Cache(std::size_t max_slots) : max_slots_(max_slots), slots_(std::min(first_slots, max_slots)) {}

std::size_t Cache::place_of(const Fingerprint& key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t place = key.low & mask;
  while (slots_[place].least != 0 && (slots_[place].high != key.high || slots_[place].low != key.low))
    place = (place + 1) & mask;
  return place;
}

std::optional<Knowledge> Cache::find(const Fingerprint& key) const {
  const Slot& slot = slots_[place_of(key)];
  if (slot.least == 0) return std::nullopt;
  return Knowledge{static_cast<Total>(slot.least), static_cast<int>(slot.branching), slot.exact != 0};
}

void Cache::store(const Fingerprint& key, const Knowledge& knowledge) {
  Slot& slot = slots_[place_of(key)];
  if (slot.least == 0) {
    if (is_full()) return;
    ++used_;
  }
  slot = {key.high, key.low, static_cast<std::uint32_t>(knowledge.least),
          static_cast<std::uint32_t>(knowledge.branching), knowledge.exact ? 1U : 0U};
  if (is_crowded() && !is_full()) grow();
}

void Cache::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  for (const Slot& slot : old) {
    if (slot.least != 0) slots_[place_of({slot.high, slot.low})] = slot;
  }
}

}  // namespace tippstube::mastermind::solver
