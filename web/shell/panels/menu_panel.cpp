#include "web/shell/panels/menu_panel.h"

#include "web/shell/panels/data_panel.h"
#include "web/shell/router.h"
#include "web/shell/saving/phrases.h"

namespace tippstube {
namespace {

void draw_settings(ui::Flow& flow, const Services& services, Preferences& preferences) {
  const Locale& say = flow.ui.say;
  Saved<Settings>& settings = preferences.settings;
  const auto toggle = [&](const char* id, const Phrase& name, bool Settings::* choice) {
    flow.toggle(id, say(name), (*settings).*choice, [&settings, &voice = services.voice, choice] {
      settings.change([&](Settings& chosen) { chosen.*choice = !(chosen.*choice); });
      voice.play(Sound::win);
    });
  };
  flow.heading(say(text::settings));
  flow.choice({"language", say(text::language), say.each(text::languages), static_cast<int>(say.language()),
               [&preferences](int index) { preferences.choose_language(static_cast<Language>(index)); }});
  flow.choice({"theme", say(text::theme), say.each(text::themes), static_cast<int>(settings->theme),
               [&settings](int index) {
                 settings.change([&](Settings& chosen) { chosen.theme = static_cast<Theme>(index); });
               }});
  toggle("sound", text::sound, &Settings::sound);
  if (services.platform.can_vibrate()) toggle("vibration", text::vibration, &Settings::vibration);
}

}  // namespace

Panel menu_panel(const Services& services, Preferences& preferences) {
  return {text::menu, [&services, &preferences](ui::Flow& flow) {
            const Locale& say = flow.ui.say;
            if (services.store.is_practice()) {
              flow.note(say(text::practice_explained));
              flow.buttons({{"end-practice", say(text::end_practice),
                             [&services] { services.router.end_practice(); }}});
            }
            services.router.screen().draw_menu(flow);
            draw_settings(flow, services, preferences);
            flow.skip(ui::space::snug);
            flow.buttons({{"saved-data", say(text::saved_data),
                           [&services] { services.dialogs.open(data_panel(services)); }}});
            flow.note(say(text::about, {std::string(TIPPSTUBE_VERSION)}));
          }};
}

std::string standing_warning(const Locale& say, const Store& store) {
  if (store.is_practice()) return say(text::practice_run);
  return store.obstacle() == Obstacle::none ? "" : say(text::not_saving_badge);
}

}  // namespace tippstube
