#include "tests/support/raster.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace tippstube {
namespace {

using Triangle = std::array<const ImDrawVert*, 3>;

float cross(ImVec2 from, ImVec2 to, ImVec2 at) {
  return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
}

// Between the four nearest texels.
float coverage(ImTextureData& texture, float u, float v) {
  const float x = u * texture.Width - 0.5F;
  const float y = v * texture.Height - 0.5F;
  const auto alpha = [&](int across, int down) {
    const int column = std::clamp(static_cast<int>(std::floor(x)) + across, 0, texture.Width - 1);
    const int row = std::clamp(static_cast<int>(std::floor(y)) + down, 0, texture.Height - 1);
    return static_cast<unsigned char*>(texture.GetPixelsAt(column, row))[texture.BytesPerPixel - 1] / 255.0F;
  };
  const float right = x - std::floor(x);
  return std::lerp(std::lerp(alpha(0, 0), alpha(1, 0), right), std::lerp(alpha(0, 1), alpha(1, 1), right),
                   y - std::floor(y));
}

// No glyph.
bool is_plain(const Triangle& corners) {
  return corners[0]->uv.x == corners[2]->uv.x && corners[0]->uv.y == corners[2]->uv.y;
}

void blend(ui::Colour& pixel, const Triangle& corners, ImTextureData& texture, ImVec2 at) {
  const auto [a, b, c] = corners;
  const float area = cross(a->pos, b->pos, c->pos);
  const std::array weights{cross(b->pos, c->pos, at) / area, cross(c->pos, a->pos, at) / area,
                           cross(a->pos, b->pos, at) / area};
  if (!(weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0)) return;
  const auto mixed = [&](auto part) {
    return weights[0] * part(*corners[0]) + weights[1] * part(*corners[1]) + weights[2] * part(*corners[2]);
  };
  const auto channel = [&](int shift) {
    return static_cast<unsigned>(
        std::min(255.0F, 0.5F + mixed([&](const ImDrawVert& corner) { return corner.col >> shift & 0xFF; })));
  };
  const float inked = is_plain(corners)
                          ? 1
                          : coverage(texture, mixed([](const ImDrawVert& corner) { return corner.uv.x; }),
                                     mixed([](const ImDrawVert& corner) { return corner.uv.y; }));
  pixel = pixel.towards({channel(0) << 16 | channel(8) << 8 | channel(16)}, channel(24) / 255.0F * inked);
}

// A little off the pixel's centre, so as not to land on the seam between two triangles.
ImVec2 sample_of(int x, int y) { return {x + 0.5137F, y + 0.5291F}; }

void for_each_triangle(int before_index,
                       const std::function<void(const Triangle&, const ImDrawCmd&)>& visit) {
  const ImDrawList& list = *ImGui::GetDrawData()->CmdLists[0];
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
    const int end = std::min<int>(command.IdxOffset + command.ElemCount, before_index);
    for (const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset; index < list.IdxBuffer.Data + end;
         index += 3)
      visit({vertices + index[0], vertices + index[1], vertices + index[2]}, command);
  }
}

}  // namespace

Picture draw_frame() {
  const ImVec2 size = ImGui::GetDrawData()->DisplaySize;
  Picture picture{static_cast<int>(size.x), static_cast<int>(size.y)};
  for_each_triangle(INT_MAX, [&](const Triangle& corners, const ImDrawCmd& command) {
    const auto [left, right] = std::minmax({corners[0]->pos.x, corners[1]->pos.x, corners[2]->pos.x});
    const auto [top, bottom] = std::minmax({corners[0]->pos.y, corners[1]->pos.y, corners[2]->pos.y});
    const ImVec4 clip = command.ClipRect;
    for (int y = static_cast<int>(std::max({top, clip.y, 0.0F})); y < std::min({bottom, clip.w, size.y});
         ++y) {
      for (int x = static_cast<int>(std::max({left, clip.x, 0.0F})); x < std::min({right, clip.z, size.x});
           ++x)
        blend(picture.pixels[y * picture.width + x], corners, *command.TexRef._TexData, sample_of(x, y));
    }
  });
  return picture;
}

ui::Colour colour_at(ui::Point device_pixel, int before_index) {
  const ImVec2 at = sample_of(static_cast<int>(device_pixel.x), static_cast<int>(device_pixel.y));
  ui::Colour colour;
  for_each_triangle(before_index, [&](const Triangle& corners, const ImDrawCmd& command) {
    const ImVec4 clip = command.ClipRect;
    if (is_plain(corners) && at.x > clip.x && at.x < clip.z && at.y > clip.y && at.y < clip.w)
      blend(colour, corners, *command.TexRef._TexData, at);
  });
  return colour;
}

}  // namespace tippstube
