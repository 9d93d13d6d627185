// Window size, density, language, theme and date. None of them is saved.
#include <cstdio>

#include "web/devtools/inspector/pane.h"
#include "web/devtools/inspector/parts.h"

namespace tippstube {
namespace {

constexpr auto sizes = std::to_array<std::pair<const char*, ui::Point>>({{"Tiny", {320, 568}},
                                                                         {"Phone", {390, 760}},
                                                                         {"Sideways", {760, 360}},
                                                                         {"Tablet", {740, 1040}},
                                                                         {"Wide", {1280, 800}}});
constexpr auto densities = std::to_array<float>({0, 0.5F, 1, 1.5F, 2, 3});
constexpr std::array density_names{"the screen's", "0.5", "1", "1.5", "2", "3"};
constexpr int least_side = 320;
constexpr int most_side = 2560;

void draw_presets(View& view, const Environment& environment) {
  for (const auto& [name, preset] : sizes) {
    if (ImGui::SmallButton(name)) view.wanted_size = preset;
    ImGui::SameLine();
  }
  ImGui::NewLine();
  int density = static_cast<int>(std::ranges::find(densities, view.density) - densities.begin());
  if (ImGui::Combo("Density", &density, density_names.data(), density_names.size())) {
    view.density = densities[density];
    view.wanted_size = {environment.width, environment.height};
  }
}

void draw_looks(Subject& subject, const Preferences& preferences) {
  int language = static_cast<int>(preferences.locale().language());
  if (ImGui::Combo("Language", &language, "English\0German\0"))
    subject.play(event::TryLanguage{static_cast<Language>(language)});
  int theme = static_cast<int>(preferences.trial_theme);
  if (ImGui::Combo("Theme", &theme, "as the player chose\0light\0dark\0"))
    subject.play(event::TryTheme{static_cast<Theme>(theme)});
  Environment environment = preferences.environment;
  if (ImGui::Checkbox("Reduced motion", &environment.reduced_motion))
    subject.play(event::Surroundings{environment});
}

// The recorder reads its clock at the next event.
void pretend(Subject& subject, std::optional<Day> day, std::optional<int> minute) {
  Recorder& present = *subject.timeline.present();
  present.pretended_day = day;
  present.pretended_minute = minute;
  subject.play(event::Return{});
}

void draw_clock(Subject& subject) {
  const Recorder* present = subject.timeline.present();
  const auto pretended_day = present != nullptr ? present->pretended_day : std::nullopt;
  const auto pretended_minute = present != nullptr ? present->pretended_minute : std::nullopt;
  const Day today = subject.playback.sandbox.today();
  std::array<char, 16> text{};
  iso_date(today).copy(text.data(), text.size() - 1);
  if (ImGui::InputText("Date", text.data(), text.size(), ImGuiInputTextFlags_AutoSelectAll)) {
    if (const auto day = read_iso_date(text.data())) pretend(subject, day, pretended_minute);
  }
  int minute = subject.playback.sandbox.minute_of_day();
  std::snprintf(text.data(), text.size(), "%02d:%02d", minute / 60 % 24, minute % 60);
  if (ImGui::SliderInt("Time", &minute, 0, 24 * 60 - 1, text.data(), ImGuiSliderFlags_NoInput))
    pretend(subject, pretended_day, minute);
  if (ImGui::Button("Day before")) pretend(subject, writable_day(today - 1), pretended_minute);
  ImGui::SameLine();
  if (ImGui::Button("Day after")) pretend(subject, writable_day(today + 1), pretended_minute);
  ImGui::SameLine();
  if (ImGui::Button("Real clock")) pretend(subject, std::nullopt, std::nullopt);
}

class SurroundingsPane : public Pane {
 public:
  void draw(Subject& subject) override {
    const Preferences& preferences = subject.playback.shell().preferences();
    ImGui::BeginDisabled(subject.timeline.present() == nullptr);
    draw_size(subject.view, preferences.environment);
    draw_presets(subject.view, preferences.environment);
    draw_looks(subject, preferences);
    draw_clock(subject);
    ImGui::EndDisabled();
  }

 private:
  void draw_size(View& view, const Environment& environment) {
    const auto allowed = [](int length) {
      return static_cast<float>(std::clamp(length, least_side, most_side));
    };
    if (!is_typing_) size_ = {static_cast<int>(environment.width), static_cast<int>(environment.height)};
    ImGui::InputInt2("Size", size_.data());
    is_typing_ = ImGui::IsItemActive();
    if (ImGui::IsItemDeactivatedAfterEdit()) view.wanted_size = {allowed(size_[0]), allowed(size_[1])};
  }

  std::array<int, 2> size_{};
  bool is_typing_ = false;
};

}  // namespace

std::unique_ptr<Pane> surroundings_pane() { return std::make_unique<SurroundingsPane>(); }

}  // namespace tippstube
