// Keeps one section in storage. It never writes over what it can't read, and never writes what it can't read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/shell/saving/save_storage.h"
#include "web/shell/saving/section.h"

namespace tippstube {

// Something about the save that the player must be told.
struct Trouble {
  enum class Kind { missing, damaged, newer };
  enum class Remedy { none, good_copy, other_records };

  Kind kind = Kind::damaged;
  const Section* section = nullptr;  // none for a whole save of version 1
  Remedy remedy = Remedy::none;
  bool was_set_aside = false;
};

// Brings what is stored under that head from `before` to `after`, wholly or not at all.
Obstacle write_parts(SaveStorage& storage, const std::string& head, const Parts& before, const Parts& after);

class StoredSection {
 public:
  // A glance only sees whether the head or the stamp, which changes with any page, is another.
  enum class Look { glance, thorough, afresh };

  StoredSection(SaveStorage& storage, Section& kept) : storage_(&storage), section_(&kept) {}

  // Loads whatever was stored since the last read or write, and says whether there was something.
  bool look(Look how, std::vector<Trouble>& troubles);
  void store();

  Section& section() const { return *section_; }
  bool is_stored() const { return !known_.head.empty(); }
  Obstacle obstacle() const { return obstacle_; }

 private:
  std::string name() const { return SaveStorage::name_of(section_->id, storage_->index().current); }
  std::optional<std::string> stamp() const { return storage_->read(SaveStorage::stamp_of(name())).text; }
  std::vector<std::string> lost_pages() const;
  void recover(std::vector<Trouble>& troubles);
  Trouble::Remedy mend_head(std::string& head);
  Trouble::Remedy mend_page(const std::string& page, Parts& parts);

  SaveStorage* storage_;
  Section* section_;
  Parts known_;
  std::optional<std::string> known_stamp_;
  std::vector<std::string> to_set_aside_;  // before anything may be written
  Obstacle obstacle_ = Obstacle::none;
};

}  // namespace tippstube
