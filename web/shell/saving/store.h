// All sections of the save together: loading, catching up with other tabs, export and import.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "web/shell/saving/older_save.h"
#include "web/shell/saving/stored_section.h"

namespace tippstube {

// A file that has been checked against the rules.
struct OfferedSave {
  Sections sections{};
  bool is_older = false;                   // of an earlier format
  std::vector<SaveRefusal> bad_records{};  // which are left out
};

class Store {
 public:
  enum class Import { merge, replace };

  // A practice run reads the settings, and nothing else, and writes nothing.
  Store(Platform& platform, bool is_practice);

  Section* find(std::string_view id) const;
  Section& add(std::unique_ptr<Section> added);
  // Once all sections have been added.
  void finish_opening();

  void commit(Section& section);
  void write(Section& section);  // without `on_commit`
  ui::Action on_commit;

  // The id under which this device counts. Whenever its counts may have fallen behind a copy of them, it
  // takes another, since a merge would take what it counts from there on for old news.
  std::string device();

  // Takes over what another tab has saved, and gives the sections that it changed.
  std::vector<std::string> catch_up(StoredSection::Look how);

  std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }
  bool is_practice() const { return is_practice_; }
  Obstacle obstacle() const;
  std::vector<const Section*> sections() const;

  // The rest is in store_import.cpp.
  std::string export_file();
  Result<OfferedSave, SaveRefusal> read_file(std::string_view text) const;
  // All or nothing. Where the storage is blocked, it holds until the page is left.
  Obstacle import(const Sections& file, Import way);

  std::string file_of(const SaveIndex::Earlier& earlier);
  bool has_changed_since_import() const;
  // Swaps the save with the newest of the earlier ones. That needs no room.
  Obstacle undo_import();

  SaveStorage storage;

 private:
  bool only_reads() const;
  void retire_device();
  Sections sections_in(int generation);
  Sections present();
  void share();
  Sections after_import(const Sections& file, Import way);
  std::string fingerprint_of(const Sections& save) const;
  Obstacle write_generation(const Sections& save, int generation);
  Obstacle take_up(const SaveIndex& index);

  Platform& platform_;
  std::optional<OlderSave> older_;  // until the store is open
  bool is_practice_;
  std::vector<std::unique_ptr<Section>> sections_;
  std::vector<StoredSection> stored_;
  std::vector<Trouble> troubles_;
  std::string unsaved_device_;
  std::vector<Section*> unwritten_ids_;  // the sections that share() has changed
};

}  // namespace tippstube
