// What the board tells without being asked.
#include "web/places/mastermind/panels.h"
#include "web/places/mastermind/phrases.h"

namespace tippstube {

Panel aids_panel(Saved<mastermind::Save>& saved, const ui::Action& on_codes_left) {
  const auto toggle_codes_left = [&saved, on_codes_left] {
    saved.change([](mastermind::Save& save) { save.codes_left = !save.codes_left; });
    on_codes_left();
  };
  const auto choose_warnings = [&saved](int index) {
    saved.change(
        [index](mastermind::Save& save) { save.warnings = static_cast<mastermind::Warnings>(index); });
  };
  return {text::aids, [=, &saved](ui::Flow& flow) {
            const Locale& say = flow.ui.say;
            flow.toggle("codes-left-setting", say(text::show_codes_left), saved->codes_left,
                        toggle_codes_left);
            flow.choice({"warnings", say(text::warn_before_check), say.each(text::warnings),
                         static_cast<int>(saved->warnings), choose_warnings});
            flow.note(say(text::warnings_are_help));
          }};
}

}  // namespace tippstube
