#include "web/screens/panels/data_panel.h"

#include "web/screens/panels/common_panels.h"
#include "web/text/saving.h"
#include "web/widgets/table.h"

namespace tippstube {
namespace {

using Names = std::shared_ptr<std::vector<std::string>>;

constexpr int longest_detail = 160;

std::string word_refusal(const Locale& say, const SaveRefusal& refusal) {
  using Cause = SaveRefusal::Cause;
  switch (refusal.cause) {
    case Cause::empty:
      return say(text::file_is_empty);
    case Cause::too_large:
      return say(text::file_too_large, {max_save_bytes / 1'000'000});
    case Cause::too_deep:
      return say(text::file_too_deep, {max_save_depth});
    case Cause::not_json:
      return say(text::file_not_json, {refusal.where});
    case Cause::not_a_save:
      return say(text::file_not_a_save);
    case Cause::newer_version:
      return say(text::file_is_newer, {refusal.where});
    case Cause::missing_value:
      return say(text::value_missing, {refusal.where});
    case Cause::unknown_value:
      return say(text::value_unknown, {refusal.where});
    case Cause::repeated_value:
      return say(text::value_repeated, {refusal.where});
    case Cause::bad_value:
      return say(text::value_bad, {refusal.where});
  }
  return {};
}

// In the order of text::import_rows.
std::vector<std::string> summary(const Locale& say, const Profile& profile) {
  std::int64_t games = 0;
  for (const mastermind::Tally& tally : profile.mastermind.tallies) games += tally.played();
  return {say.number(profile.joker.ledger.tickets()), say.number(games),
          say.number(std::ssize(profile.mastermind.daily.attempts)),
          say.number(profile.magic_seven.statistics.spins()), say.euros(profile.magic_seven.balance)};
}

void draw_comparison(ui::Flow& flow, const Profile& present, const Profile& offered) {
  const Locale& say = flow.ui.say;
  const std::vector<std::string> now = summary(say, present);
  const std::vector<std::string> then = summary(say, offered);
  ui::Table comparison{say(text::import_explained), say.each(text::import_columns)};
  for (std::size_t row = 0; row < now.size(); ++row)
    comparison.rows.push_back({say(text::import_rows[row]), now[row], then[row]});
  flow.paragraph(comparison.name);
  table(flow, comparison);
}

void draw_set_aside(ui::Flow& flow, Session& session, const Names& names) {
  const Locale& say = flow.ui.say;
  flow.heading(say(text::set_aside_saves));
  flow.note(say(text::set_aside_explained));
  for (const std::string& name : *names) {
    const std::string number = name.substr(name.rfind('-') + 1);
    const ui::Action export_it = [&session, name] {
      session.platform.export_file("tippstube-" + name + ".json",
                                   session.platform.read(name).text.value_or(""));
    };
    const ui::Action erase = [&session, names, name] {
      session.platform.erase(name);
      *names = session.set_aside_saves();
    };
    const ui::Action ask = [&session, erase] {
      session.open(
          confirm_panel(session, text::delete_question, text::delete_explained, text::delete_it, erase));
    };
    flow.buttons({{"export-" + name, say(text::export_copy, {number}), export_it},
                  {"delete-" + name, say(text::delete_copy, {number}), ask, ui::Look::danger}});
  }
}

}  // namespace

Panel data_panel(Session& session) {
  const Names names = std::make_shared<std::vector<std::string>>(session.set_aside_saves());
  const ui::Action export_save = [&session] {
    // A practice run's file must not pass for a copy of the real save.
    const std::string stem = session.is_practice() ? "tippstube-practice-" : "tippstube-";
    session.platform.export_file(stem + iso_date(session.platform.today()) + ".json",
                                 write_save(session.profile(), SaveLayout::indented));
  };
  return {
      text::saved_data, [&session, names, export_save](ui::Flow& flow) {
        const Locale& say = flow.ui.say;
        flow.paragraph(say(session.is_practice() ? text::practice_explained : text::saved_data_explained));
        std::vector<ui::Button> actions{{"export", say(text::export_save), export_save}};
        if (!session.is_practice())
          actions.push_back(
              {"import", say(text::import_save), [&session] { session.platform.ask_for_file(); }});
        flow.buttons(actions);
        if (!names->empty()) draw_set_aside(flow, session, names);
      }};
}

void offer_import(Session& session, const std::string& bytes) {
  if (session.is_practice()) return session.refuse(session.say(text::no_import_in_practice));
  const auto offered = read_save(bytes);
  if (!offered)
    return session.refuse(
        session.say(text::not_imported, {word_refusal(session.locale(), offered.refusal())}));
  const auto profile = std::make_shared<Profile>(*offered);
  session.clear_alert();
  session.open(confirm_panel(
      session, text::import_question,
      [&session, profile](ui::Flow& flow) { draw_comparison(flow, session.profile(), *profile); },
      text::replace,
      [&session, profile] {
        session.close_panels();
        session.commit(*profile);
        session.notify(session.say(text::imported));
      }));
}

void report_delivery(Session& session, Delivery delivery, const std::string& detail) {
  const std::string message =
      session.say(text::deliveries[static_cast<int>(delivery)], {excerpt(detail, longest_detail)});
  if (delivery == Delivery::failed || delivery == Delivery::unreadable_file) return session.refuse(message);
  session.clear_alert();
  session.notify(message);
}

}  // namespace tippstube
