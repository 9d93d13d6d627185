// The generators, and the next draws.
#include <cinttypes>

#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"

namespace tippstube {
namespace {

constexpr int previewed_draws = 6;

void draw_stream(const std::string& name, Chance chance, int bound) {
  ImGui::SeparatorText(name.c_str());
  ImGui::Text("state %016" PRIx64, chance.generator().state());
  const Script script = chance.rest_of_script();
  std::string scripted;
  for (const int draw : script.draws) scripted += " " + std::to_string(draw);
  if (!scripted.empty()) ImGui::TextWrapped("scripted, below %d:%s", script.bound, scripted.c_str());
  std::string next;
  for (int count = 0; count < previewed_draws; ++count) next += " " + std::to_string(chance.below(bound));
  ImGui::TextWrapped("next, below %d:%s", bound, next.c_str());
}

class ChancePane : public Pane {
 public:
  void draw(Subject& subject) override {
    draw_script_box(subject);
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 8);
    if (ImGui::InputInt("Preview draws below", &bound_)) bound_ = std::max(bound_, 1);
    const Dice& dice = subject.playback.shell().services().dice;
    for (const auto& [name, chance] : dice.streams) draw_stream(name, chance, bound_);
    note("Draws count from 0. A generator appears when it is first used.");
  }

 private:
  void draw_script_box(Subject& subject) {
    const std::string place(subject.playback.shell().services().router.place().id);
    ImGui::Text("Next draws for %s", place.c_str());
    ImGui::BeginDisabled(subject.timeline.present() == nullptr);
    const bool is_entered = ImGui::InputTextWithHint("##draws", "A,B,... as in --draws", draws_.data(),
                                                     draws_.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if ((ImGui::Button("Set") || is_entered) && draws_.front() != 0)
      subject.play(event::Draws{place, draws_.data()});
    ImGui::EndDisabled();
    const std::optional<std::string>& refused = subject.playback.refused_draw();
    if (refused) ImGui::TextColored({1, 0.5F, 0.4F, 1}, "'%s' can't be drawn here.", refused->c_str());
  }

  std::array<char, 512> draws_{};
  int bound_ = 10;
};

}  // namespace

std::unique_ptr<Pane> chance_pane() { return std::make_unique<ChancePane>(); }

}  // namespace tippstube
