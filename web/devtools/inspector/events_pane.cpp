// The log, and the way back and forth through it.
#include <cfloat>

#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"

namespace tippstube {
namespace {

bool is_minor(const Event& event) {
  using Kind = ui::PointerEvent::Kind;
  const auto* pointer = std::get_if<event::Pointer>(&event);
  return std::holds_alternative<event::Frame>(event) || std::holds_alternative<event::Progress>(event) ||
         std::holds_alternative<event::Return>(event) ||
         (pointer != nullptr && pointer->kind != Kind::down && pointer->kind != Kind::up);
}

bool button_or_key(const char* label, ImGuiKey key, ImGuiKey modifier = ImGuiMod_None) {
  const bool is_pressed = ImGui::Button(label);
  ImGui::SetItemTooltip("%s%s", modifier == ImGuiMod_Ctrl ? "Ctrl+" : "", ImGui::GetKeyName(key));
  ImGui::SameLine();
  const bool repeats = key == ImGuiKey_LeftArrow || key == ImGuiKey_RightArrow;
  return is_pressed || (!ImGui::IsAnyItemActive() && ImGui::GetIO().KeyMods == modifier &&
                        ImGui::IsKeyPressed(key, repeats));
}

void seek(Subject& subject, std::size_t step) {
  subject.later.emplace_back([&timeline = subject.timeline, step] { timeline.seek(step); });
}

class EventsPane : public Pane {
 public:
  void draw(Subject& subject) override {
    list_rows(subject.timeline);
    draw_transport(subject);
    draw_ways_out(subject);
    ImGui::Checkbox("List frames and pointer moves too", &lists_all_);
    draw_log(subject);
  }

 private:
  void list_rows(Timeline& timeline) {
    const std::span<const Step> steps = timeline.steps();
    rows_.clear();
    for (std::size_t step = 0; step < steps.size(); ++step) {
      if (lists_all_ || !is_minor(steps[step].event) || !steps[step].facts.empty()) rows_.push_back(step);
    }
    row_ = static_cast<int>(std::ranges::upper_bound(rows_, timeline.position()) - rows_.begin()) - 1;
  }

  // A row stands for all up to the next one, so that it shows the result and not the start of its animation.
  void seek_row(Subject& subject, int row) const {
    const std::size_t next = std::max(row, 0) + 1;
    seek(subject, (next < rows_.size() ? rows_[next] : subject.timeline.steps().size()) - 1);
  }

  void draw_transport(Subject& subject) const {
    Timeline& timeline = subject.timeline;
    const int last = static_cast<int>(timeline.steps().size()) - 1;
    if (button_or_key("Start", ImGuiKey_Home)) seek(subject, 0);
    if (button_or_key("Back", ImGuiKey_LeftArrow)) seek_row(subject, row_ - 1);
    if (button_or_key("Forth", ImGuiKey_RightArrow)) seek_row(subject, row_ + 1);
    if (button_or_key("End", ImGuiKey_End)) seek(subject, last);
    if (button_or_key(timeline.is_playing() ? "Pause###play" : "Play###play", ImGuiKey_Space))
      timeline.set_playing(!timeline.is_playing());
    ImGui::NewLine();
    int step = static_cast<int>(timeline.position());
    const std::string format = "step %d of " + std::to_string(last);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::SliderInt("##step", &step, 0, last, format.c_str(), ImGuiSliderFlags_AlwaysClamp))
      seek(subject, std::max(step, 0));
  }

  void draw_ways_out(Subject& subject) {
    TimelineControls& controls = subject.controls;
    const bool has_copy = subject.timeline.copy() != nullptr;
    if (button_or_key("Play on a copy", ImGuiKey_N, ImGuiMod_Ctrl))
      subject.later.emplace_back([&controls] { controls.play_on_a_copy(); });
    ImGui::BeginDisabled(!has_copy);
    if (button_or_key("Drop the copy", ImGuiKey_D, ImGuiMod_Ctrl) && has_copy)
      subject.later.emplace_back([&controls] { controls.leave_copy(); });
    ImGui::EndDisabled();
    if (button_or_key("Save recording", ImGuiKey_S, ImGuiMod_Ctrl))
      subject.later.emplace_back([this, &controls] { message_ = controls.save_recording(); });
    ImGui::NewLine();
    if (subject.timeline.present() == nullptr) {
      note("The past: it takes no input and saves nothing.");
    } else {
      note(has_copy ? "A copy: it takes input and saves nothing." : "Live.");
    }
    if (!message_.empty()) note(message_);
  }

  void draw_log(Subject& subject) {
    if (!begin_table("log", {{"Step", 1}, {"Seconds", 1.3F}, {"Event", 4}}, -FLT_MIN)) return;
    const bool has_moved = std::exchange(row_in_view_, row_) != row_;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()));
    clipper.IncludeItemByIndex(row_);
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        draw_row(subject, row);
        if (row == row_ && has_moved) ImGui::SetScrollHereY();
      }
    }
    ImGui::EndTable();
  }

  void draw_row(Subject& subject, int row) const {
    const Step& step = subject.timeline.steps()[rows_[row]];
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (ImGui::Selectable(std::to_string(rows_[row]).c_str(), row == row_,
                          ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowOverlap))
      seek_row(subject, row);
    ImGui::TableNextColumn();
    ImGui::Text("%.3f", static_cast<double>(step.milliseconds) / 1000);
    std::string words = words_of(step.event);
    for (const Fact& fact : step.facts) words += " ·" + line_of(fact).substr(1);
    std::erase(words, '\n');
    cell(words);
  }

  std::vector<std::size_t> rows_;  // the steps that are listed
  int row_ = 0;                    // the one that is shown
  int row_in_view_ = -1;
  bool lists_all_ = false;
  std::string message_;
};

}  // namespace

std::unique_ptr<Pane> events_pane() { return std::make_unique<EventsPane>(); }

}  // namespace tippstube
