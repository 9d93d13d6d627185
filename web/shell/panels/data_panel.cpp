#include "web/shell/panels/data_panel.h"

#include "core/base/typed_text.h"
#include "web/shell/panels/import_panel.h"
#include "web/shell/saving/phrases.h"
#include "web/shell/saving/store.h"
#include "web/shell/saving/troubles.h"

namespace tippstube {
namespace {

constexpr int longest_detail = 160;

// Read when the panel opens, not in every frame.
struct Copies {
  std::vector<std::string> set_aside{};
  std::vector<std::string> older_restore_points{};
};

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

void draw_ways_back(ui::Flow& flow, const Services& services, const Copies& copies) {
  const Locale& say = flow.ui.say;
  Store& store = services.store;
  std::vector<ui::Button> buttons;
  const auto next_id = [&] { return "restore-" + std::to_string(buttons.size()); };
  for (const SaveIndex::Earlier& earlier : store.storage.index().earlier) {
    const ui::Button newest{"undo-import", say(earlier.precedes_undo ? text::redo_import : text::undo_import),
                            [&services] { offer_undo(services); }};
    const ui::Button older{
        next_id(), say(text::state_of, {say.date(earlier.day)}),
        [&services, &store, earlier] { offer_earlier_state(services, store.file_of(earlier)); }};
    buttons.push_back(buttons.empty() ? newest : older);
  }
  for (const std::string& name : copies.older_restore_points) {
    buttons.push_back({next_id(), say(text::earlier_state, {buttons.size() + 1}), [&services, &store, name] {
                         offer_earlier_state(services, store.storage.read(name).text.value_or(""));
                       }});
  }
  for (const ui::Button& way_back : buttons) flow.buttons({way_back});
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
  if (!store.is_practice())
    *copies = {store.storage.names_set_aside(), OlderSave::restore_points(store.storage)};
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
            if (!services.store.is_practice()) draw_ways_back(flow, services, *copies);
            if (!copies->set_aside.empty()) draw_set_aside(flow, services, copies);
          }};
}

void report_delivery(Voice& voice, Delivery delivery, const std::string& detail) {
  const std::string message =
      voice.say(text::deliveries[static_cast<int>(delivery)], {excerpt(detail, longest_detail)});
  delivery == Delivery::failed || delivery == Delivery::unreadable_file ? voice.refuse(message)
                                                                        : voice.notify(message);
}

}  // namespace tippstube
