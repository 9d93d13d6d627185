// What the panes share.
#pragma once

#include <imgui.h>

#include <initializer_list>
#include <string_view>
#include <utility>

namespace tippstube {

// Each column has a heading and a share of the width. A height of 0 takes what the rows need, and a negative
// one the rest of the pane. If it gives true, end it with ImGui::EndTable.
bool begin_table(const char* id, std::initializer_list<std::pair<const char*, float>> columns,
                 float height = 0);
// What doesn't fit shows as a tooltip.
void cell(std::string_view text);
void row(std::initializer_list<std::string_view> cells);
void note(std::string_view text);
void filter_box(ImGuiTextFilter& filter);

}  // namespace tippstube
