// Migrates what formats 1 and 2 have stored, once. It stays where it is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/shell/saving/stored_section.h"

namespace tippstube {

class OlderSave {
 public:
  // Nothing if there is none, or if it has been migrated.
  static std::optional<OlderSave> find(SaveStorage& storage);
  // The files that format 2 kept as ways back from an import, the newest first.
  static std::vector<std::string> restore_points(SaveStorage& storage);

  // What each format has of it, from the original or else from its backup. The newer format comes first.
  std::vector<std::string> texts_for(const Section& section);
  void migrate(StoredSection& stored);
  // Unless all is stored, the next visit tries again.
  void finish(const std::vector<const Section*>& known, bool is_all_stored, std::vector<Trouble>& troubles);

 private:
  struct Damage {
    Trouble trouble;
    std::string text;
  };

  explicit OlderSave(SaveStorage& storage);
  // `whole` is what holds the original, and `named` what a warning names.
  std::optional<std::string> best_of(const Section& section, const std::optional<std::string>& original,
                                     const std::optional<std::string>& backup,
                                     const std::optional<std::string>& whole, const Section* named);
  void note(Damage damage);
  bool copy_unknown_sections(const std::vector<const Section*>& known);

  SaveStorage* storage_;
  std::optional<std::string> document_;  // of format 1
  std::optional<std::string> document_backup_;
  std::vector<Damage> damages_;
};

}  // namespace tippstube
