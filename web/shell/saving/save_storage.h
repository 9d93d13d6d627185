// The names in the platform's storage, and the copies that are kept there beside the sections.
#pragma once

#include <string>
#include <vector>

#include "core/save/sections.h"
#include "web/shell/platform.h"

namespace tippstube {

// Why something could not be written.
enum class Obstacle { none, blocked, full, no_free_slot, newer_version, unreadable };

class SaveStorage {
 public:
  static constexpr int set_aside_slots = 20;
  static constexpr std::size_t most_restore_points = 3;

  // The whole save as it was before an import, or before that was undone.
  struct RestorePoint {
    std::string name;
    bool precedes_undo = false;
  };

  explicit SaveStorage(Platform& platform) : platform_(platform) {}

  static std::string name_of(std::string_view section) { return "v2." + std::string(section); }
  static std::string backup_of(std::string_view section) { return name_of(section) + ".backup"; }

  Stored read(const std::string& name) { return platform_.read(name); }
  Obstacle write(const std::string& name, const std::string& text);
  void erase(const std::string& name) { platform_.erase(name); }
  // Those that are stored, whether this release knows them or not.
  Sections sections();

  // Keeps what can't be used, for the player to export. The same text is kept once.
  Obstacle set_aside(const std::string& text);
  std::vector<std::string> names_set_aside();

  Obstacle keep_restore_point(const std::string& file, bool precedes_undo);
  std::vector<RestorePoint> restore_points();  // the newest first

 private:
  Platform& platform_;
};

}  // namespace tippstube
