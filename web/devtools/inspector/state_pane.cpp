// What is said, and every value of the save as it is in play.
#include <map>

#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"
#include "web/devtools/recording/report.h"

namespace tippstube {
namespace {

void draw_shell_rows(Playback& playback) {
  Shell& shell = playback.shell();
  const Services& services = shell.services();
  const auto dialog = services.dialogs.top();
  row({"address", playback.sandbox.address()});
  row({"status", shell.status().text});
  row({"alert", services.voice.alert().text});
  row({"focus", services.input.focus()});
  row({"dialog", dialog ? services.voice.say(dialog->panel.title) : ""});
}

class StatePane : public Pane {
 public:
  void draw(Subject& subject) override {
    draw_overview(subject.playback);
    filter_box(filter_);
    const Services& services = subject.playback.shell().services();
    const std::string_view place = services.router.place().id;
    const bool has_moved = std::exchange(place_, place) != place;
    if (ImGui::BeginChild("sections")) {
      for (const Section* section : services.store.sections()) {
        if (has_moved || filter_.IsActive())
          ImGui::SetNextItemOpen(section->id == place || filter_.IsActive());
        if (ImGui::CollapsingHeader(section->id.c_str())) draw_section(*section);
      }
    }
    ImGui::EndChild();
  }

 private:
  struct Parsed {
    std::string text;
    Query values;
  };

  const Query& values_of(const Section& section) {
    Parsed& parsed = parsed_[section.id];
    if (const std::string text = section.text(); text != parsed.text) parsed = {text, values_in(text)};
    return parsed.values;
  }

  void draw_overview(Playback& playback) {
    if (!begin_table("overview", {{"At a glance", 1}, {"", 1.8F}})) return;
    draw_shell_rows(playback);
    for (const Section* section : playback.shell().services().store.sections()) {
      for (const auto& [path, value] : values_of(*section)) {
        if (section->id == playback.shell().services().router.place().id && path.ends_with("secret"))
          row({path, value});
      }
    }
    ImGui::EndTable();
  }

  void draw_section(const Section& section) {
    if (!begin_table(("values of " + section.id).c_str(), {{"Key", 3}, {"Value", 2}})) return;
    for (const auto& [path, value] : values_of(section)) {
      if (filter_.PassFilter(path.c_str())) row({path, value});
    }
    ImGui::EndTable();
  }

  ImGuiTextFilter filter_;
  std::string place_;
  std::map<std::string, Parsed> parsed_;
};

}  // namespace

std::unique_ptr<Pane> state_pane() { return std::make_unique<StatePane>(); }

}  // namespace tippstube
