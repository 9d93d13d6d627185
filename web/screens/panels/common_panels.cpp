#include "web/screens/panels/common_panels.h"

#include "web/widgets/table.h"

namespace tippstube {

Panel confirm_panel(Session& session, const Phrase& question, ui::Content body, const Phrase& answer,
                    ui::Action action) {
  const ui::Action confirm = [&session, action = std::move(action)] {
    session.close_panel();
    action();
  };
  const auto footer = [&session, answer, confirm] {
    return std::vector<ui::Button>{
        {"decline", session.say(text::cancel), [&session] { session.close_panel(); }},
        {"confirm", session.say(answer), confirm, ui::Look::accent}};
  };
  return {.title = question, .body = std::move(body), .footer = footer, .first_focus = "decline"};
}

Panel confirm_panel(Session& session, const Phrase& question, const Phrase& explanation, const Phrase& answer,
                    ui::Action action) {
  return confirm_panel(
      session, question, [explanation](ui::Flow& flow) { flow.paragraph(flow.ui.say(explanation)); }, answer,
      std::move(action));
}

ui::Button statistics_button(Session& session, ui::Content body, ui::Action reset) {
  const ui::Action ask = [&session, reset = std::move(reset)] {
    session.open(confirm_panel(session, text::reset_question, text::reset_explained, text::reset, reset));
  };
  const Panel panel{text::statistics, [body = std::move(body), ask](ui::Flow& flow) {
                      body(flow);
                      flow.skip(ui::gap);
                      flow.buttons({{"reset", flow.ui.say(text::reset_statistics), ask, ui::Look::danger}});
                    }};
  return {"statistics", session.say(text::statistics), [&session, panel] { session.open(panel); }};
}

void draw_key_list(ui::Flow& flow, std::span<const text::KeyHelp> keys) {
  const Locale& say = flow.ui.say;
  ui::Table list{.name = say(text::keys), .columns = {say(text::key), say(text::key_does)}, .is_prose = true};
  for (const auto some : {keys, std::span<const text::KeyHelp>(text::common_keys)}) {
    for (const text::KeyHelp& entry : some) list.rows.push_back({say(entry.key), say(entry.effect)});
  }
  flow.heading(list.name);
  table(flow, list);
}

}  // namespace tippstube
