// Keeps one section in storage. It never writes over what it can't read, and never writes what it can't read.
#pragma once

#include "web/shell/saving/save_storage.h"
#include "web/shell/saving/section.h"

namespace tippstube {

// Something about the save that the player must be told.
struct Trouble {
  enum class Kind { missing, damaged, newer };

  Kind kind = Kind::damaged;
  const Section* section = nullptr;  // none for a whole save of version 1
  bool has_good_copy = false;
  bool was_set_aside = false;
};

class StoredSection {
 public:
  StoredSection(SaveStorage& storage, Section& kept) : storage_(&storage), section_(&kept) {}

  // Loads whatever was stored since the last read or write, and says whether there was something.
  bool look(std::vector<Trouble>& troubles);
  void store();

  Section& section() const { return *section_; }
  bool is_stored() const { return known_.has_value(); }
  Obstacle obstacle() const { return obstacle_; }

 private:
  bool recover(Trouble::Kind kind, std::vector<Trouble>& troubles);

  SaveStorage* storage_;
  Section* section_;
  std::optional<std::string> known_;
  std::vector<std::string> to_set_aside_;  // before anything may be written
  bool has_looked_ = false;
  Obstacle obstacle_ = Obstacle::none;
};

}  // namespace tippstube
