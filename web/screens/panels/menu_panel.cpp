#include "web/screens/panels/menu_panel.h"

#include "web/screens/panels/data_panel.h"
#include "web/text/common.h"
#include "web/text/saving.h"

namespace tippstube {
namespace {

void draw_settings(ui::Flow& flow, Session& session) {
  const Locale& say = flow.ui.say;
  const Settings& settings = session.profile().settings;
  flow.heading(say(text::settings));
  flow.choice({"language", say(text::language), say.each(text::languages), static_cast<int>(say.language()),
               [&session](int index) { session.choose_language(static_cast<Language>(index)); }});
  flow.choice({"theme", say(text::theme), say.each(text::themes), static_cast<int>(settings.theme),
               [&session](int index) {
                 Settings changed = session.profile().settings;
                 changed.theme = static_cast<Theme>(index);
                 session.commit(changed);
               }});
  flow.toggle("sound", say(text::sound), settings.sound, [&session] {
    Settings changed = session.profile().settings;
    changed.sound = !changed.sound;
    session.commit(changed);
    session.play(Sound::win);
  });
}

void draw_practice_notice(ui::Flow& flow, Session& session) {
  flow.note(flow.ui.say(text::practice_explained));
  flow.buttons({{"end-practice", flow.ui.say(text::end_practice),
                 [&session] { session.platform.restart(session.profile().settings.game); }}});
}

}  // namespace

Panel menu_panel(Session& session, Screen& screen) {
  return {text::menu, [&session, &screen](ui::Flow& flow) {
            const Locale& say = flow.ui.say;
            if (session.is_practice()) draw_practice_notice(flow, session);
            screen.draw_menu(flow);
            draw_settings(flow, session);
            flow.skip(6);
            flow.buttons(
                {{"saved-data", say(text::saved_data), [&session] { session.open(data_panel(session)); }}});
            flow.note(say(text::about, {std::string(TIPPSTUBE_VERSION)}));
          }};
}

}  // namespace tippstube
