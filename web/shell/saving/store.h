// All sections of the save together: loading, catching up with other tabs, export and import.
#pragma once

#include <memory>

#include "web/shell/saving/version_1.h"

namespace tippstube {

class Store {
 public:
  enum class Import { merge, replace, undo, redo };

  // A practice run reads the settings, and nothing else, and writes nothing.
  Store(Platform& platform, bool is_practice);

  Section* find(std::string_view id) const;
  Section& add(std::unique_ptr<Section> added);
  // Once all sections have been added.
  void finish_opening();

  void commit(Section& section);
  void write(Section& section);  // without `on_commit`
  ui::Action on_commit;

  // Takes over what another tab has saved, and gives the sections that it changed.
  std::vector<std::string> catch_up();
  std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }

  bool is_practice() const { return is_practice_; }
  Obstacle obstacle() const;
  std::vector<const Section*> sections() const;

  std::string export_file();
  // Every value is checked against the rules.
  Result<Sections, SaveRefusal> read_file(std::string_view text) const;
  // Changes nothing if there is no room for a way back.
  Obstacle import(const Sections& file, Import way);

  SaveStorage storage;

 private:
  bool only_reads() const;
  Sections present();
  Sections after_import(const Sections& file, bool merges);

  std::optional<Version1> version_1_;  // until the store is open
  bool is_practice_;
  std::vector<std::unique_ptr<Section>> sections_;
  std::vector<StoredSection> stored_;
  std::vector<Trouble> troubles_;
};

}  // namespace tippstube
