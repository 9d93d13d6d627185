// Keeps the profile in the platform's storage, and never writes over what it can't read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/profile/save.h"
#include "web/platform/platform.h"

namespace tippstube {

class SaveKeeper {
 public:
  enum class Trouble {
    none,
    missing,  // but its copy is there
    damaged,
    newer,     // found at the start
    overtaken  // a newer version is playing beside this one
  };

  struct News {
    std::optional<Profile> profile{};  // to go on with
    Trouble trouble = Trouble::none;
    bool was_set_aside = false;
  };

  explicit SaveKeeper(Platform& platform) : platform_(platform) {}

  // Whatever was stored since this keeper last read or wrote: at the start, or by another tab.
  News look();
  void store(const Profile& profile);
  bool is_saving() const { return saving_; }

  // The names under which unusable saves were set aside.
  std::vector<std::string> set_aside();

 private:
  // What stands between this keeper and writing.
  enum class Obstacle { none, no_storage, unusable_save, newer_version };

  News recover_from(Trouble trouble);
  bool move_aside(const std::string& name);
  std::optional<Profile> last_good_copy();

  Platform& platform_;
  std::optional<std::string> known_;
  bool has_looked_ = false;
  Obstacle obstacle_ = Obstacle::none;
  bool saving_ = true;
};

}  // namespace tippstube
