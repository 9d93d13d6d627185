#include "web/devtools/inspector/parts.h"

#include <cfloat>

#include "core/base/typed_text.h"

namespace tippstube {

bool begin_table(const char* id, std::initializer_list<std::pair<const char*, float>> columns, float height) {
  const ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_Resizable |
                                (height != 0 ? ImGuiTableFlags_ScrollY : ImGuiTableFlags_None);
  if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), flags, {0, height})) return false;
  for (const auto& [heading, share] : columns)
    ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthStretch, share);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableHeadersRow();
  return true;
}

void cell(std::string_view text) {
  constexpr int longest = 1000;
  constexpr float tooltip_width = 420;
  if (!ImGui::TableNextColumn()) return;
  const std::string shown = excerpt(text, longest);
  const float room = ImGui::GetContentRegionAvail().x;
  ImGui::TextUnformatted(shown.c_str());
  if (ImGui::GetItemRectSize().x <= room || !ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(tooltip_width);
  ImGui::TextUnformatted(shown.c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void row(std::initializer_list<std::string_view> cells) {
  ImGui::TableNextRow();
  for (const std::string_view text : cells) cell(text);
}

void note(std::string_view text) {
  ImGui::PushTextWrapPos();
  ImGui::TextDisabled("%s", std::string(text).c_str());
  ImGui::PopTextWrapPos();
}

void filter_box(ImGuiTextFilter& filter) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::InputTextWithHint("##filter", "Filter", filter.InputBuf, sizeof filter.InputBuf)) filter.Build();
}

}  // namespace tippstube
