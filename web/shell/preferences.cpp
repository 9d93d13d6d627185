#include "web/shell/preferences.h"

namespace tippstube {

Preferences::Preferences(Store& store, const Environment& surroundings, std::optional<Language> of_address)
    : settings(store, {text::settings}), environment(surroundings), address_language(of_address) {}

Locale Preferences::locale() const {
  return Locale(address_language.value_or(settings->language.value_or(environment.language)));
}

const ui::Materials& Preferences::materials() const {
  const Theme theme = trial_theme == Theme::system ? settings->theme : trial_theme;
  const bool is_dark = theme == Theme::dark || (theme == Theme::system && environment.dark);
  return is_dark ? ui::evening : ui::daytime;
}

void Preferences::choose_language(Language language) {
  address_language.reset();
  settings.change([&](Settings& chosen) { chosen.language = language; });
}

}  // namespace tippstube
