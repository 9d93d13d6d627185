// Migrates the stored document of format version 1, once. The document stays where it is.
#pragma once

#include "web/shell/saving/stored_section.h"

namespace tippstube {

class Version1 {
 public:
  // Nothing if there is no such document, or if it has been migrated.
  static std::optional<Version1> find(SaveStorage& storage);

  // From the document, or else from its backup.
  std::optional<std::string> text_for(const Section& section);
  void migrate(StoredSection& stored);
  // Unless all is stored, the next visit tries again.
  void finish(SaveStorage& storage, bool is_all_stored, std::vector<Trouble>& troubles) const;

 private:
  Version1(const std::optional<std::string>& save, const std::optional<std::string>& backup);

  bool has_save_;
  std::string document_;
  Sections saved_;
  Sections backed_up_;
  bool is_damaged_;
  bool used_backup_ = false;
};

}  // namespace tippstube
