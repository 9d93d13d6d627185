#include "web/devtools/recording/report.h"

#include <nlohmann/json.hpp>

namespace tippstube {
namespace {

using Json = nlohmann::json;

Json parsed(const std::string& text) { return Json::parse(text, nullptr, false); }
std::string text_of(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json twins_of(Shell& shell) {
  const float zoom = shell.viewport().zoom;
  Json twins = Json::array();
  for (const ui::Node& node : shell.scene().nodes()) {
    const ui::Twin& twin = node.twin;
    Json& entry =
        twins.emplace_back(Json{{"id", twin.id}, {"role", name_of(twin.role)}, {"name", twin.name}});
    for (const float length : {twin.rect.x, twin.rect.y, twin.rect.width, twin.rect.height})
      entry["rect"].push_back(std::lround(length * zoom));
    if (!twin.value.empty()) entry["value"] = twin.value;
    if (twin.pressed) entry["pressed"] = *twin.pressed;
    if (!node.clip.contains(twin.rect.centre())) entry["scrolledAway"] = true;
  }
  return twins;
}

void collect(const Json& json, const std::string& path, Query& values) {
  const auto is_structured = [](const Json& item) { return item.is_structured(); };
  if (!json.is_object() && std::ranges::none_of(json, is_structured))
    return values.push_back({path, text_of(json, -1)});
  for (const auto& item : json.items())
    collect(item.value(), (path.empty() ? "" : path + ".") + item.key(), values);
}

}  // namespace

std::string_view name_of(ui::Role role) {
  constexpr auto names = std::to_array<std::string_view>(
      {"text", "title", "heading", "button", "textbox", "image", "alert", "progress", "column header",
       "row header", "cell", "dialog", "scroller", "group", "navigation", "figure", "table", "row",
       "tap area"});
  static_assert(names.size() == static_cast<std::size_t>(ui::Role::tap_area) + 1);
  return names[static_cast<int>(role)];
}

std::string report_of(Playback& playback) {
  Shell& shell = playback.shell();
  const Services& services = shell.services();
  const Environment& environment = shell.preferences().environment;
  Json report{{"address", playback.sandbox.address()},
              {"alert", services.voice.alert().text},
              {"focus", services.input.focus()},
              {"size", {environment.width, environment.height}},
              {"status", shell.status().text},
              {"step", playback.steps_taken() - 1},
              {"twins", twins_of(shell)}};
  for (const Section* section : services.store.sections())
    report["save"][section->id] = parsed(section->text());
  return text_of(report, 1) + "\n";
}

Query values_in(const std::string& json) {
  Query values;
  collect(parsed(json), "", values);
  return values;
}

}  // namespace tippstube
