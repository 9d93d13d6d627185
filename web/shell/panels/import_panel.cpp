#include "web/shell/panels/import_panel.h"

#include <algorithm>
#include <memory>

#include "web/shell/saving/phrases.h"
#include "web/shell/saving/store.h"
#include "web/shell/saving/troubles.h"
#include "web/text/common.h"
#include "web/widgets/parts.h"
#include "web/widgets/table.h"

namespace tippstube {
namespace {

enum class Origin { file, earlier_state, undo };

constexpr std::array kinds_of_loss{&text::merging_drops_yours, &text::merging_drops_theirs,
                                   &text::replacing_drops};

struct Preview {
  ui::Table figures;
  std::array<std::vector<std::string>, kinds_of_loss.size()> losses{};
};

void report_import(const Services& services, Obstacle refusal, const Phrase& success) {
  Voice& voice = services.voice;
  if (refusal != Obstacle::none) {
    const std::string cause = refusal == Obstacle::full ? voice.say(text::no_room_to_import)
                                                        : word_obstacle(voice.locale(), refusal);
    return voice.refuse(voice.say(text::not_imported, {cause}));
  }
  services.dialogs.close_all();
  voice.clear_alert();
  const Obstacle obstacle = services.store.obstacle();
  if (obstacle == Obstacle::none) return voice.notify(voice.say(success));
  voice.refuse(voice.say(text::in_use_unsaved) + " " + word_obstacle(voice.locale(), obstacle));
}

void undo_import(const Services& services) {
  const std::vector<SaveIndex::Earlier>& earlier = services.store.storage.index().earlier;
  const bool redoes = !earlier.empty() && earlier.front().precedes_undo;
  report_import(services, services.store.undo_import(),
                redoes ? text::import_is_back : text::import_was_undone);
}

void take_in(const Services& services, const Sections& file, Store::Import way) {
  Store& store = services.store;
  const int before = store.storage.index().current;
  const Obstacle refusal = store.import(file, way);
  const Phrase& done = way == Store::Import::merge ? text::was_merged : text::was_imported;
  report_import(services, refusal, store.storage.index().current == before ? text::nothing_was_new : done);
}

Preview preview_of(const Locale& say, const Store& store, const Sections& file, Origin origin) {
  Preview preview{
      {say(text::import_question),
       {say(text::what), say(text::now), say(origin == Origin::file ? text::in_the_file : text::back_then),
        say(text::when_merged)}}};
  for (const Section* section : store.sections()) {
    const std::string own = section->text();
    const std::string offered = find_value(file, section->id).value_or(section->fresh_text());
    const std::string merged = section->merged_with(offered);
    const std::array figures{section->summary(say, own), section->summary(say, offered),
                             section->summary(say, merged)};
    for (std::size_t row = 0; row < figures[0].size(); ++row)
      preview.figures.rows.push_back(
          {figures[0][row].label, figures[0][row].value, figures[1][row].value, figures[2][row].value});
    const std::array lost{section->losses(say, own, merged), section->losses(say, offered, merged),
                          section->losses(say, own, offered)};
    for (std::size_t kind = 0; kind < lost.size(); ++kind)
      std::ranges::copy(lost[kind], std::back_inserter(preview.losses[kind]));
  }
  return preview;
}

void draw_preview(ui::Flow& flow, const Preview& preview) {
  table(flow, preview.figures);
  for (std::size_t kind = 0; kind < kinds_of_loss.size(); ++kind) {
    if (preview.losses[kind].empty()) continue;
    flow.add(prose(flow.ui.say(*kinds_of_loss[kind]), ui::type::strong.at(ui::type_size::compact)),
             ui::space::hair);
    for (const std::string& loss : preview.losses[kind])
      flow.add(prose("– " + loss, ui::type::compact), ui::space::hair);
    flow.skip(ui::space::snug);
  }
}

std::vector<ui::Button> answers_to(const Services& services, const Sections& offered, Origin origin) {
  const auto file = std::make_shared<Sections>(offered);
  const ui::Action replace = [&services, file, origin] {
    if (origin == Origin::undo) return undo_import(services);
    take_in(services, *file, Store::Import::replace);
  };
  const ui::Action merge = [&services, file] { take_in(services, *file, Store::Import::merge); };
  Voice& voice = services.voice;
  return {{"decline", voice.say(text::cancel), [&services] { services.dialogs.close(); }},
          {"confirm", voice.say(text::replace), replace},
          {"merge", voice.say(text::merge), merge, ui::Look::accent}};
}

void offer(const Services& services, const std::string& json, Origin origin) {
  Voice& voice = services.voice;
  const Locale say = voice.locale();
  if (services.store.is_practice()) return voice.refuse(say(text::no_import_in_practice));
  const auto offered = services.store.read_file(json);
  if (!offered) return voice.refuse(say(text::not_imported, {word_refusal(say, offered.refusal())}));
  const auto body = [preview = preview_of(say, services.store, offered->sections, origin), origin,
                     is_older = offered->is_older](ui::Flow& flow) {
    draw_preview(flow, preview);
    flow.note(flow.ui.say(origin == Origin::file ? text::import_explained : text::going_back_explained));
    if (is_older) flow.note(flow.ui.say(text::older_counts_explained));
  };
  voice.clear_alert();
  services.dialogs.open(
      {.title = origin == Origin::file ? text::import_question : text::going_back_question,
       .body = body,
       .footer = [answers = answers_to(services, offered->sections, origin)] { return std::vector(answers); },
       .first_focus = "decline",
       .is_about_save = true});
  if (const std::vector<SaveRefusal>& bad = offered->bad_records; !bad.empty())
    voice.warn(say(text::records_left_out, {bad.size(), word_refusal(say, bad.front())}));
}

}  // namespace

void offer_import(const Services& services, const std::string& json) { offer(services, json, Origin::file); }
void offer_earlier_state(const Services& services, const std::string& json) {
  offer(services, json, Origin::earlier_state);
}

void offer_undo(const Services& services) {
  Store& store = services.store;
  if (store.storage.index().earlier.empty() || !store.has_changed_since_import())
    return undo_import(services);
  offer(services, store.file_of(store.storage.index().earlier.front()), Origin::undo);
}

}  // namespace tippstube
