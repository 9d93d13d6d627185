// The names in the platform's storage. A whole save is a generation, and an index names the one in use. So an
// import takes effect with one write, and the generation before it is the way back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/save/sections.h"
#include "web/shell/platform.h"

namespace tippstube {

// Why something could not be written.
enum class Obstacle { none, blocked, full, no_free_slot, newer_version, unreadable };

struct SaveIndex {
  static constexpr std::size_t most_earlier = 3;

  // As it was before an import, or before that was undone.
  struct Earlier {
    int generation = 0;
    Day day = 0;
    bool precedes_undo = false;
  };

  int current = 0;
  std::string fingerprint{};       // of the current one as it was taken up
  std::vector<Earlier> earlier{};  // the newest first

  // Its length stays the same when two generations swap, so that undoing needs no room.
  void describe(Archive& archive);
};

class SaveStorage {
 public:
  static constexpr int set_aside_slots = 20;

  explicit SaveStorage(Platform& platform);

  // Of the section's head. Those of its pages go on with a full stop.
  static std::string name_of(std::string_view section, int generation);
  static std::string backup_of(const std::string& name) { return name + ".backup"; }
  static std::string stamp_of(const std::string& head) { return head + ".stamp"; }

  Stored read(const std::string& name) { return platform_.read(name); }
  Obstacle write(const std::string& name, const std::string& text);
  void erase(const std::string& name) { platform_.erase(name); }
  // What follows that beginning, in all names that have it.
  std::vector<std::string> names_after(std::string_view beginning);

  const SaveIndex& index() const { return index_; }
  // Says whether another tab has changed to another generation.
  bool look_at_index();
  Obstacle write_index(SaveIndex index);
  int unused_generation();
  // Those that the index doesn't name: of an import that failed, or too old.
  void erase_other_generations();

  void erase_backups();

  // Without backups. The head is empty if there is none.
  Parts parts(std::string_view section, int generation);
  // Whether this release knows them or not.
  std::vector<std::string> sections_in(int generation);

  // Keeps what can't be used, for the player to export. The same text is kept once.
  Obstacle set_aside(const std::string& text);
  std::vector<std::string> names_set_aside();

 private:
  Platform& platform_;
  SaveIndex index_;
  std::optional<std::string> index_text_;
};

}  // namespace tippstube
