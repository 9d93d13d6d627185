#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/pegs.h"
#include "web/screens/mastermind/wording.h"
#include "web/text/mastermind.h"

namespace tippstube {
namespace {

using namespace mastermind;

void draw_chooser(ui::Flow& flow, Session& session, const Challenge& terms,
                  const std::shared_ptr<Draft>& draft) {
  const Rules rules = terms.rules;
  ui::Ui& ui = flow.ui;
  flow.paragraph(ui.say(text::challenge_explained));
  flow.note(word_shape(ui.say, rules.shape));
  if (terms.hard) flow.note(ui.say(text::hard_mode));
  const ui::Rect row = flow.take(52, 12);
  ui.paint.fill(row, ui.colours.key.faded(0.55F), ui::key_radius);
  const EditDraft edit = [&session, draft](const std::function<void(Draft&)>& change) {
    change(*draft);
    session.clear_alert();
  };
  draw_holes(ui, row.centred(std::min(row.width, rules.shape.pegs * 54.0F), row.height), rules.shape, *draft,
             edit);
  draw_tray(ui, flow.take(tray_height(flow.width(), rules.shape.colours)), rules.shape, 0,
            [edit](char32_t digit) { edit([digit](Draft& code) { code.type(digit); }); });
  const auto code = read_code(rules.shape, draft->text());
  if (code) {
    flow.note(challenge_link(session, {rules, *code, terms.hard}));
  } else if (code.refusal().cause != GuessRefusal::Cause::too_short) {
    flow.paragraph(word_refusal(ui.say, rules.shape, code.refusal()), tinted(ui.small(), ui.colours.bad));
  }
  draw_dragged_peg(ui, rules.shape);
}

}  // namespace

Panel challenge_panel(Session& session) {
  const Game& own = session.profile().mastermind.free;
  const Challenge terms{.rules = own.rules, .hard = own.variant.hard};
  const auto draft = std::make_shared<Draft>(terms.rules.shape.pegs);
  const ui::Action share = [&session, terms, draft] {
    const auto code = read_code(terms.rules.shape, draft->text());
    if (!code) return session.refuse(word_refusal(session.locale(), terms.rules.shape, code.refusal()));
    session.platform.share(session.say(text::challenge_invitation) + " " +
                           challenge_link(session, {terms.rules, *code, terms.hard}));
  };
  const auto footer = [&session, draft, share] {
    return std::vector<ui::Button>{{"erase-peg", session.say(text::erase), [draft] { draft->erase(); },
                                    ui::Look::icon_only, ui::Icon::backspace},
                                   {"share-link", session.say(text::share_link), share, ui::Look::accent}};
  };
  const auto key = [draft](const Key& pressed) {
    if (pressed == "Backspace") draft->erase();
    if (is_digit(pressed.character())) draft->type(pressed.character());
    return pressed == "Backspace" || is_digit(pressed.character());
  };
  return {.title = text::challenge_friend,
          .body = [&session, terms, draft](ui::Flow& flow) { draw_chooser(flow, session, terms, draft); },
          .footer = footer,
          .first_focus = "share-link",
          .key = key,
          .paste = [draft](const std::u32string& text) { draft->set(text); }};
}

}  // namespace tippstube
