#include "web/shell/preferences.h"

namespace tippstube {

void Choices::describe(Archive& archive) {
  archive.maybe("language", language,
                [&](Language& chosen) { archive.choice("language", chosen, language_names); });
  archive.choice("theme", theme, theme_names);
  archive.flag("sound", sound);
  archive.flag("vibration", vibration);
  archive.text("place", place);
}

Preferences::Preferences(Store& store, const Environment& surroundings, std::optional<Language> of_address)
    : choices(store, settings_section, text::settings, {}),
      environment(surroundings),
      address_language(of_address) {}

Locale Preferences::locale() const {
  return Locale(address_language.value_or(choices->language.value_or(environment.language)));
}

const ui::Materials& Preferences::materials() const {
  const Theme theme = trial_theme == Theme::system ? choices->theme : trial_theme;
  const bool is_dark = theme == Theme::dark || (theme == Theme::system && environment.dark);
  return is_dark ? ui::evening : ui::daytime;
}

void Preferences::choose_language(Language language) {
  address_language.reset();
  choices.change([&](Choices& chosen) { chosen.language = language; });
}

}  // namespace tippstube
