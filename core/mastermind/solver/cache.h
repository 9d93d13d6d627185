// What has been proved so far, by the fingerprint of the set.
#pragma once

#include <optional>
#include <vector>

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/relabelling.h"

namespace tippstube::mastermind::solver {

class Cache {
 public:
  // 64 MB. The smaller tables that it grew through take as much again, if the allocator can't reuse them.
  static constexpr std::size_t default_max_slots = std::size_t{1} << 22;

  // A power of two.
  explicit Cache(std::size_t max_slots);

  std::optional<Knowledge> find(const Fingerprint& key) const;
  // A full cache takes no new sets.
  void store(const Fingerprint& key, const Knowledge& knowledge);
  bool is_full() const { return slots_.size() == max_slots_ && is_crowded(); }

 private:
  struct Slot {
    std::uint64_t high = 0;
    std::uint32_t low = 0;
    std::uint32_t least : 26 = 0;  // 0 in a free slot
    std::uint32_t branching : 5 = 0;
    std::uint32_t exact : 1 = 0;
  };

  std::size_t place_of(const Fingerprint& key) const;
  bool is_crowded() const { return used_ >= slots_.size() / 4 * 3; }
  void grow();

  std::size_t max_slots_;
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace tippstube::mastermind::solver
