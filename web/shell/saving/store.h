// All sections of the save together: loading, catching up with other tabs, export and import.
#pragma once

#include "web/shell/saving/version_1.h"

namespace tippstube {

inline constexpr std::string_view settings_section = "settings";

class Store {
 public:
  enum class Import { merge, replace, undo, redo };

  // A practice run reads the settings, and nothing else, and writes nothing.
  Store(Platform& platform, bool is_practice)
      : shelf(platform), version_1_(shelf), is_practice_(is_practice) {}

  void attach(Section& section);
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
  Result<Sections, SaveRefusal> read_file(std::string_view bytes) const;
  // Changes nothing if there is no room for a way back.
  Obstacle import(const Sections& file, Import way);

  Shelf shelf;

 private:
  bool only_reads() const;
  Sections present();
  Sections after_import(const Sections& file, bool merges);

  Version1 version_1_;
  bool is_practice_;
  std::vector<Keeper> keepers_;
  std::vector<Trouble> troubles_;
};

}  // namespace tippstube
