#include "web/shell/panels/data_panel.h"

#include "core/base/typed_text.h"
#include "web/shell/saving/phrases.h"
#include "web/shell/saving/store.h"
#include "web/shell/saving/troubles.h"
#include "web/widgets/table.h"

namespace tippstube {
namespace {

constexpr int longest_detail = 160;

// Read when the panel opens, not in every frame.
struct Copies {
  std::vector<std::string> set_aside{};
  std::vector<SaveStorage::RestorePoint> restore_points{};
};

void import(const Services& services, const Sections& file, Store::Import way) {
  Voice& voice = services.voice;
  const Obstacle refusal = services.store.import(file, way);
  if (refusal == Obstacle::full)
    return voice.refuse(voice.say(text::not_imported, {voice.say(text::no_room_to_import)}));
  if (refusal != Obstacle::none)
    return voice.refuse(voice.say(text::not_imported, {word_obstacle(voice.locale(), refusal)}));
  services.dialogs.close_all();
  const Obstacle obstacle = services.store.obstacle();
  if (obstacle != Obstacle::none)
    return voice.refuse(voice.say(text::in_use_unsaved) + " " + word_obstacle(voice.locale(), obstacle));
  voice.notify(voice.say(text::imports_done[static_cast<int>(way)]));
}

ui::Table comparison(const Locale& say, const Store& store, const Sections& file) {
  ui::Table figures{say(text::import_question), say.each(text::import_columns)};
  for (const Section* section : store.sections()) {
    const std::string offered = find_value(file, section->id).value_or(section->fresh_text());
    const auto now = section->summary(say, section->text());
    const auto then = section->summary(say, offered);
    for (std::size_t row = 0; row < now.size(); ++row)
      figures.rows.push_back({now[row].label, now[row].value, then[row].value});
  }
  return figures;
}

void draw_set_aside(ui::Flow& flow, const Services& services, const std::shared_ptr<Copies>& copies) {
  const Locale& say = flow.ui.say;
  SaveStorage& storage = services.store.storage;
  flow.heading(say(text::set_aside_saves));
  flow.note(say(text::set_aside_explained));
  for (const std::string& name : copies->set_aside) {
    const std::string number = name.substr(name.rfind('-') + 1);
    const ui::Action export_it = [&services, &storage, name] {
      services.platform.export_file("tippstube-" + name + ".json", storage.read(name).text.value_or(""));
    };
    const ui::Action erase = [&storage, copies, name] {
      storage.erase(name);
      copies->set_aside = storage.names_set_aside();
    };
    const ui::Action ask = [&services, erase] {
      services.dialogs.ask(text::delete_question, services.voice.say(text::delete_explained), text::delete_it,
                           erase);
    };
    flow.buttons({{"export-" + name, say(text::export_copy, {number}), export_it},
                  {"delete-" + name, say(text::delete_copy, {number}), ask, ui::Look::danger}});
  }
}

// The newest point is one tap away. An older one is offered like a file, so that it can be merged.
void draw_restore_points(ui::Flow& flow, const Services& services, const Copies& copies) {
  const Locale& say = flow.ui.say;
  std::vector<ui::Button> buttons;
  for (const SaveStorage::RestorePoint& point : copies.restore_points) {
    const auto json = [&services, point] {
      return services.store.storage.read(point.name).text.value_or("");
    };
    const ui::Action offer = [&services, json] { offer_import(services, json()); };
    const ui::Action swap = [&services, json, offer, point] {
      const auto file = services.store.read_file(json());
      file ? import(services, *file, point.precedes_undo ? Store::Import::redo : Store::Import::undo)
           : offer();
    };
    const ui::Button newest{"undo-import", say(point.precedes_undo ? text::redo_import : text::undo_import),
                            swap};
    const ui::Button older{"restore-" + std::to_string(buttons.size()),
                           say(text::earlier_state, {buttons.size()}), offer};
    buttons.push_back(buttons.empty() ? newest : older);
  }
  flow.buttons(buttons);
}

std::string word_saving(const Locale& say, const Services& services) {
  if (services.store.is_practice()) return say(text::practice_explained);
  if (services.store.obstacle() != Obstacle::none) return word_obstacle(say, services.store.obstacle());
  return say(text::storage_safeties[static_cast<int>(services.platform.storage_safety())]);
}

}  // namespace

Panel data_panel(const Services& services) {
  Store& store = services.store;
  const auto copies = std::make_shared<Copies>();
  if (!store.is_practice()) *copies = {store.storage.names_set_aside(), store.storage.restore_points()};
  const ui::Action export_save = [&services, &store] {
    // A practice run's file must not pass for a copy of the real save.
    const std::string stem = store.is_practice() ? "tippstube-practice-" : "tippstube-";
    services.platform.export_file(stem + iso_date(services.platform.today()) + ".json", store.export_file());
  };
  return {text::saved_data, [&services, copies, export_save](ui::Flow& flow) {
            const Locale& say = flow.ui.say;
            flow.paragraph(word_saving(say, services));
            std::vector<ui::Button> actions{{"export", say(text::export_save), export_save}};
            if (!services.store.is_practice())
              actions.push_back(
                  {"import", say(text::import_save), [&services] { services.platform.ask_for_file(); }});
            flow.buttons(actions);
            draw_restore_points(flow, services, *copies);
            if (!copies->set_aside.empty()) draw_set_aside(flow, services, copies);
          }};
}

void offer_import(const Services& services, const std::string& json) {
  Voice& voice = services.voice;
  if (services.store.is_practice()) return voice.refuse(voice.say(text::no_import_in_practice));
  const auto offered = services.store.read_file(json);
  if (!offered)
    return voice.refuse(voice.say(text::not_imported, {word_refusal(voice.locale(), offered.refusal())}));
  const auto file = std::make_shared<Sections>(*offered);
  const auto body = [&store = services.store,
                     figures = comparison(voice.locale(), services.store, *file)](ui::Flow& flow) {
    const Locale& say = flow.ui.say;
    table(flow, figures);
    flow.paragraph(say(text::import_explained));
    for (const Section* section : store.sections())
      flow.note(say(section->title) + ": " + say(section->merging));
  };
  const std::vector<ui::Button> answers{
      {"decline", voice.say(text::cancel), [&services] { services.dialogs.close(); }},
      {"confirm", voice.say(text::replace),
       [&services, file] { import(services, *file, Store::Import::replace); }},
      {"merge", voice.say(text::merge), [&services, file] { import(services, *file, Store::Import::merge); },
       ui::Look::accent}};
  voice.clear_alert();
  services.dialogs.open({.title = text::import_question,
                         .body = body,
                         .footer = [answers] { return std::vector(answers); },
                         .first_focus = "decline"});
}

void report_delivery(Voice& voice, Delivery delivery, const std::string& detail) {
  const std::string message =
      voice.say(text::deliveries[static_cast<int>(delivery)], {excerpt(detail, longest_detail)});
  delivery == Delivery::failed || delivery == Delivery::unreadable_file ? voice.refuse(message)
                                                                        : voice.notify(message);
}

}  // namespace tippstube
