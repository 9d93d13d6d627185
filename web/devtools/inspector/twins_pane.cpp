// What a screen reader would be given, and the switches for the outlines over the picture.
#include <cfloat>

#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"
#include "web/devtools/recording/report.h"

namespace tippstube {
namespace {

int depth_of(const ui::Twin& twin, const ui::Scene& scene) {
  int depth = 0;
  for (int at = twin.parent; at >= 0; at = scene.nodes()[at].twin.parent) ++depth;
  return depth;
}

// Says whether the pointer is on it.
bool draw_twin(const ui::Twin& twin, Shell& shell) {
  const std::string label = std::string(2 * depth_of(twin, shell.scene()), ' ').append(name_of(twin.role));
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::PushID(twin.id.c_str());
  ImGui::Selectable(label.c_str(), twin.id == shell.services().input.focus(),
                    ImGuiSelectableFlags_SpanAllColumns);
  ImGui::PopID();
  const bool is_pointed_at = ImGui::IsItemHovered();
  const ui::Rect& rect = twin.rect;
  ImGui::SetItemTooltip("%s\n%s\nid %s\n%.0f x %.0f at %.0f, %.0f", twin.name.c_str(), twin.value.c_str(),
                        twin.id.c_str(), rect.width, rect.height, rect.x, rect.y);
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(twin.name.c_str());
  return is_pointed_at;
}

class TwinsPane : public Pane {
 public:
  void draw(Subject& subject) override {
    View& view = subject.view;
    view.has_changed |= ImGui::Checkbox("Outline twins", &view.shows_twins);
    ImGui::SameLine();
    view.has_changed |= ImGui::Checkbox("Outline boxes", &view.shows_boxes);
    filter_box(filter_);
    if (!begin_table("twins", {{"Role", 1}, {"Name", 2}}, -FLT_MIN)) return;
    std::string pointed;
    for (const ui::Node& node : subject.playback.shell().scene().nodes()) {
      const ui::Twin& twin = node.twin;
      if (filter_.PassFilter((twin.id + " " + twin.name).c_str()) &&
          draw_twin(twin, subject.playback.shell()))
        pointed = twin.id;
    }
    ImGui::EndTable();
    view.has_changed |= std::exchange(view.pointed_twin, pointed) != pointed;
  }

 private:
  ImGuiTextFilter filter_;
};

}  // namespace

std::unique_ptr<Pane> twins_pane() { return std::make_unique<TwinsPane>(); }

}  // namespace tippstube
