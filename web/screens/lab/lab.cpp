#include "web/screens/lab/lab.h"

#include "web/screens/lab/sharing.h"
#include "web/screens/lab/wording.h"

namespace tippstube {
namespace {

using namespace lab;

void draw_tabs(ui::Flow& flow, Lab& lab) {
  const bool is_joker = belongs_to_joker(lab.link.topic);
  const int first = static_cast<int>(is_joker ? Topic::prizes : Topic::fields);
  const int count = static_cast<int>(is_joker ? Topic::tickets : Topic::spins) - first + 1;
  flow.group(ui::Role::group, flow.ui.say(text::lab_topics), [&] {
    ui::Rect row = flow.take(ui::touch_target, 12);
    row.width = std::min(row.width, 150.0F * count);
    for (int i = first; i < first + count; ++i) {
      const auto topic = static_cast<Topic>(i);
      button(flow.ui, row.column(i - first, count, 0),
             {.id = std::string("lab-").append(topic_names[i]),
              .text = flow.ui.say(text::topic_tabs[i]),
              .action = [&lab, topic] { lab.change().topic = topic; },
              .look = ui::Look::tab,
              .pressed = topic == lab.link.topic,
              .text_size = row.width / count < 80 ? 13.0F : 15.0F});
    }
  });
}

void draw_page(ui::Flow& flow, Lab& lab) {
  constexpr std::array pages{draw_prizes_page, draw_tickets_page, draw_fields_page,
                             draw_bets_page,   draw_systems_page, draw_spins_page};
  draw_tabs(flow, lab);
  pages[static_cast<int>(lab.link.topic)](flow, lab);
}

std::vector<ui::Button> footer(Lab& lab) {
  const Locale say = lab.session.locale();
  const Topic topic = lab.link.topic;
  std::vector<ui::Button> buttons;
  // These two show the player's own game, which a link doesn't carry.
  if (topic != Topic::bets && topic != Topic::spins)
    buttons.push_back({.id = "lab-link",
                       .text = say(text::link),
                       .action = [&lab] { lab.session.platform.share(address_of(lab)); },
                       .name = say(text::link_name)});
  buttons.push_back({.id = "lab-csv",
                     .text = say(text::csv),
                     .action = [&lab] { offer_csv(lab); },
                     .name = say(text::csv_name)});
  if (topic != Topic::tickets && topic != Topic::systems) return buttons;
  const auto start_anew = [&lab] {
    lab.change().seed = fresh_seed(lab.session.chances.lab_seeds.next());
    lab.exact.retry_if_stopped();
    lab.best_bet.retry_if_stopped();
  };
  buttons.push_back({"lab-run", say(text::new_run), start_anew, ui::Look::accent});
  return buttons;
}

Panel lab_panel(Session& session, Link link) {
  if (!link.seed) link.seed = fresh_seed(session.chances.lab_seeds.next());
  const auto lab = std::make_shared<Lab>(session, std::move(link));
  return {.title = text::odds_lab,
          .body = [lab](ui::Flow& flow) { draw_page(flow, *lab); },
          .footer = [lab] { return footer(*lab); },
          .size = Panel::Size::large};
}

}  // namespace

Panel joker_lab(Session& session) {
  return lab_panel(session, {.topic = Topic::prizes, .tickets = {session.profile().joker.rules}});
}

Panel magic_seven_lab(Session& session) {
  return lab_panel(session, {session.profile().magic_seven.bets.empty() ? Topic::fields : Topic::bets});
}

void open_lab_link(Session& session, const Address& address) {
  if (!asks_for_lab(address.query)) return;
  const auto link = read_link(address.query);
  if (!link) return session.warn(word_fault(session.locale(), link.refusal()));
  session.open(lab_panel(session, *link));
}

}  // namespace tippstube
