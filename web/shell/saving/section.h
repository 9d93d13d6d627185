// One place's part of the save, as the store sees it: JSON text.
#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/save/refusal.h"
#include "web/widgets/flow.h"

namespace tippstube {

class Section {
 public:
  Section(std::string_view name, const Phrase& heading, const Phrase& on_merging)
      : id(name), title(heading), merging(on_merging) {}
  virtual ~Section() = default;
  Section(const Section&) = delete;
  Section& operator=(const Section&) = delete;

  virtual std::string text() const = 0;
  virtual std::string fresh_text() const = 0;
  // The text as this release would write it, if that can be read back.
  virtual Result<std::string, SaveRefusal> tidied(const std::string& json) const = 0;
  // Takes over what can be read of it, and tells the watchers.
  virtual void load(const std::string& json) = 0;
  virtual std::string merged_with(const std::string& json) const = 0;

  // For the question before an import: a few figures.
  virtual std::vector<ui::Figure> summary(const Locale& say, const std::string& json) const = 0;

  void tell_watchers() const {
    for (const ui::Action& watcher : watchers) watcher();
  }

  const std::string id;
  const Phrase title;
  const Phrase merging;  // what that would do
  std::vector<ui::Action> watchers;
};

}  // namespace tippstube
