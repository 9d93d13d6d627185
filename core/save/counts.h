// What is too many to keep as records. Each device raises counts of its own, and none ever falls. So merging
// takes the higher of each, and the sum over all devices counts everything once. A reset only marks where the
// counts stood.
#pragma once

#include <map>
#include <string>

#include "core/save/records.h"

namespace tippstube {

// By name. A missing one is 0.
using Amounts = std::map<std::string, std::int64_t>;
std::int64_t amount_of(const Amounts& amounts, const std::string& name);

// Stands in for a device, for all that formats 1 and 2 have counted. They don't tell devices apart.
inline constexpr const char* earlier_formats = "earlier";

class Counts {
 public:
  // Its id is a device's, to which a game may add a subject.
  struct Share {
    std::string id{};
    Amounts amounts{};

    void describe(Archive& archive, const char* key);
    void merge(const Share& other);
    bool operator==(const Share&) const = default;
  };

  void add(const std::string& share, const std::string& name, std::int64_t amount = 1);
  void raise_to(const std::string& share, const std::string& name, std::int64_t least);

  std::vector<const Share*> shares() const { return shares_.all(); }
  // The part of a share that a reset hides.
  Amounts hidden_in(const std::string& share) const;
  // Over all shares, without what is hidden.
  Amounts total() const;

  // Hides all that is known here, on every device that hears of it.
  void reset(const std::string& device);
  void undo_resets();
  bool is_reset() const;
  // Whether the later counts hide something that is in view here.
  bool is_reset_in(const Counts& later) const;
  // On all devices, undone or not.
  std::int64_t resets_made() const;

  void describe(Archive& archive);
  void merge(const Counts& other);

 private:
  // A device's latest, which covers its earlier ones.
  struct Reset {
    std::string id{};
    std::int64_t serial = 0;
    std::map<std::string, Amounts> hidden{};  // by share; empty once it is undone

    void describe(Archive& archive, const char* key);
    void merge(const Reset& other);
    bool operator==(const Reset&) const = default;
  };

  Records<Share> shares_;
  Records<Reset> resets_;
};

}  // namespace tippstube
