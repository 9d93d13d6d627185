// What has been proved so far, by the fingerprint of the set. Threads may share one.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "core/mastermind/solver/bounds.h"
#include "core/mastermind/solver/relabelling.h"

namespace tippstube::mastermind::solver {

class Cache {
 public:
  static constexpr std::size_t slot_bytes = 16;
  // 64 MB. The smaller tables that it grew through take as much again, if the allocator can't reuse them.
  static constexpr std::size_t default_max_slots = std::size_t{1} << 22;

  // A power of two.
  explicit Cache(std::size_t max_slots);

  std::optional<Knowledge> find(const Fingerprint& key) const;
  // Keeps what it has if that says more. Where there is no room, a set with a small total makes way.
  void store(const Fingerprint& key, const Knowledge& knowledge);

  // While it is shared it can't grow, so its threads should take a break when it wants to.
  void set_shared(bool is_shared);
  // For threads whose breaks are far apart. A power of two.
  void reserve(std::size_t slots) { grow_to(std::clamp(slots, slots_.size(), max_slots_)); }
  bool wants_to_grow() const { return slots_.size() < max_slots_ && used_ >= slots_.size() / 2; }

 private:
  struct Entry {
    std::uint32_t low = 0;
    std::uint32_t least : 26 = 0;  // 0 in a free slot
    std::uint32_t branching : 5 = 0;
    std::uint32_t exact : 1 = 0;
  };

  // There is no lock. The halves of two writes that cross don't fit any key.
  struct Slot {
    std::atomic<std::uint64_t> entry = 0;
    std::atomic<std::uint64_t> high_xor_entry = 0;
  };

  struct Content {
    Fingerprint key;
    Knowledge known;
  };

  static Content read(const Slot& slot);
  static void write(Slot& slot, const Content& content);
  std::size_t place_of(const Fingerprint& key, std::size_t step) const {
    return (key.low + step) & (slots_.size() - 1);
  }
  // Says whether that took a free slot.
  bool put(const Content& content);
  void grow_if_crowded();
  void grow_to(std::size_t slots);

  std::size_t max_slots_;
  std::vector<Slot> slots_;
  bool is_shared_ = false;
  alignas(64) std::atomic<std::size_t> used_ = 0;  // apart from what threads only read
};

}  // namespace tippstube::mastermind::solver
