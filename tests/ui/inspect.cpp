#include "tests/ui/inspect.h"

#include <imgui.h>

#include <cmath>
#include <set>

namespace tippstube {
namespace {

using namespace ui;

constexpr float tolerance = 0.6F;

bool overlap(Rect one, Rect other) { return !one.intersection(other).inset(tolerance).is_empty(); }

std::string twin_faults(App& app, const Node& node) {
  const Twin& twin = node.twin;
  const Node* scroller = app.scene().scroller_around(node);
  const Rect room = (scroller != nullptr ? scroller->twin.rect : app.layout().safe).inset(-tolerance);
  const bool sticks_out =
      twin.rect.x < room.x || twin.rect.right() > room.right() ||
      (scroller == nullptr && (twin.rect.y < room.y || twin.rect.bottom() > room.bottom()));
  std::string faults;
  if (twin.cut_off) faults += "cut off: " + twin.name + "\n";
  if (sticks_out) faults += "out of its room: " + twin.name + "\n";
  if (twin.is_focusable() && twin.name.empty()) faults += "nameless: " + twin.id + "\n";
  if (twin.name.find("{0}") != std::string::npos || twin.name.find("{1}") != std::string::npos)
    faults += "unfilled: " + twin.name + "\n";
  return faults;
}

// A dialog's text lies over the game's on purpose, so only the top layer's is looked at.
std::vector<TextRun> top_runs(App& app) {
  std::vector<TextRun> runs = app.painter().text_runs();
  if (const Node* dialog = app.scene().first(Role::dialog)) {
    const auto title = std::find_if(runs.rbegin(), runs.rend(), [&](const TextRun& run) {
      return dialog->twin.name.starts_with(run.text) && run.ink.y < dialog->twin.rect.y + 50 &&
             run.ink.y > dialog->twin.rect.y;
    });
    if (title != runs.rend()) runs.erase(runs.begin(), title.base() - 1);
  }
  std::erase_if(runs, [](const TextRun& run) { return !run.clip.contains(run.ink.centre()); });
  return runs;
}

std::string text_faults(App& app) {
  std::string faults;
  const std::vector<TextRun> runs = top_runs(app);
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    for (const char32_t character : decode_utf8(run->text)) {
      if (!app.painter().has_glyph(character)) faults += "no glyph in: " + run->text + "\n";
    }
    if (run->ink.x < run->clip.x - tolerance || run->ink.right() > run->clip.right() + tolerance)
      faults += "clipped: " + run->text + "\n";
    for (auto other = runs.begin(); other != run; ++other) {
      if (overlap(run->ink.intersection(run->clip), other->ink.intersection(other->clip)))
        faults += "drawn over each other: " + run->text + " / " + other->text + "\n";
    }
  }
  return faults;
}

double luminance(Colour colour) {
  const auto linear = [&](int channel) {
    const double value = colour.channel(channel) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

Colour colour_beneath(App& app, const TextRun& run) {
  const ImDrawList& list = *ImGui::GetDrawData()->CmdLists[0];
  // A little off centre, so as not to land on the seam between two triangles.
  const ImVec2 at{run.ink.centre().x * app.painter().scale() + 0.137F,
                  run.ink.centre().y * app.painter().scale() + 0.291F};
  const auto side = [&](const ImDrawVert& from, const ImDrawVert& to) {
    return (to.pos.x - from.pos.x) * (at.y - from.pos.y) > (to.pos.y - from.pos.y) * (at.x - from.pos.x);
  };
  Colour colour = app.palette().ground;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (at.y < command.ClipRect.y || at.y > command.ClipRect.w || at.x < command.ClipRect.x ||
        at.x > command.ClipRect.z)
      continue;
    const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
    const int end = std::min<int>(command.IdxOffset + command.ElemCount, run.first_index);
    for (const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset; index < list.IdxBuffer.Data + end;
         index += 3) {
      const ImDrawVert& a = vertices[index[0]];
      const ImDrawVert& b = vertices[index[1]];
      const ImDrawVert& c = vertices[index[2]];
      const bool is_plain_fill = a.col == b.col && a.col == c.col && a.uv.x == c.uv.x && a.uv.x == b.uv.x;
      if (!is_plain_fill || !side(a, b) || !side(b, c) || !side(c, a)) continue;
      colour = colour.towards({(a.col & 0xFF) << 16 | (a.col & 0xFF00) | (a.col >> 16 & 0xFF)},
                              (a.col >> 24) / 255.0F);
    }
  }
  return colour;
}

}  // namespace

std::string layout_faults(App& app) {
  std::string faults = text_faults(app);
  std::set<std::string> ids;
  const std::vector<Node>& nodes = app.scene().nodes();
  for (auto node = nodes.begin(); node != nodes.end(); ++node) {
    if (node->twin.role == Role::tap_area) continue;
    faults += twin_faults(app, *node);
    if (!ids.insert(node->twin.id).second) faults += "id used twice: " + node->twin.id + "\n";
    for (auto other = nodes.begin(); other != node; ++other) {
      const bool are_siblings = other->twin.parent == node->twin.parent && other->twin.role != Role::tap_area;
      if (are_siblings && overlap(node->twin.rect, other->twin.rect))
        faults += "overlap: " + node->twin.name + " / " + other->twin.name + "\n";
    }
  }
  return faults;
}

std::string small_targets(App& app) {
  std::string faults;
  for (const Node& node : app.scene().nodes()) {
    if (node.twin.is_focusable() && node.twin.rect.short_side() * app.layout().zoom < touch_target - 0.01F)
      faults += "small: " + node.twin.name + "\n";
  }
  return faults;
}

std::string weak_contrasts(App& app) {
  std::string faults;
  for (const TextRun& run : top_runs(app)) {
    const double ink = luminance(run.colour) + 0.05;
    const double ground = luminance(colour_beneath(app, run)) + 0.05;
    const double ratio = std::max(ink, ground) / std::min(ink, ground);
    if (ratio < 4.5) faults += "contrast " + std::to_string(ratio) + ": " + run.text + "\n";
  }
  return faults;
}

}  // namespace tippstube
