// What the player has chosen for all places, and what follows from that and the surroundings.
#pragma once

#include "web/shell/saving/saved.h"
#include "web/text/saving.h"

namespace tippstube {

struct Choices {
  static constexpr int version = 1;
  static constexpr Phrase merging = text::merging_settings;

  std::optional<Language> language{};  // the system's until the player chooses
  Theme theme = Theme::system;
  bool sound = false;
  bool vibration = true;
  std::string place{};  // for an address that names none

  void describe(Archive& archive);
  void merge(const Choices& /*other*/) {}
  static std::vector<ui::Figure> summary(const Locale& /*say*/) { return {}; }
};

class Preferences {
 public:
  Preferences(Store& store, const Environment& surroundings, std::optional<Language> of_address);

  Locale locale() const;
  const ui::Materials& materials() const;
  void choose_language(Language language);

  Saved<Choices> choices;
  Environment environment;
  std::optional<Language> address_language;  // holds until the player chooses
  Theme trial_theme = Theme::system;         // any other overrules the choice, and is not saved
};

}  // namespace tippstube
