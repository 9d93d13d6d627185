#include "web/shell/saving/save_storage.h"

#include <algorithm>

#include "core/base/typed_text.h"

namespace tippstube {
namespace {

constexpr std::string_view point_prefix = "v2.restore.";  // then a rising number, and ".undo" or ".import"

std::string slot_name(int slot) { return "set-aside-" + std::to_string(slot); }

std::int64_t number_of(const SaveStorage::RestorePoint& point) {
  return digits_value(split(std::string_view(point.name).substr(point_prefix.size()), '.').front())
      .value_or(0);
}

}  // namespace

Obstacle SaveStorage::write(const std::string& name, const std::string& text) {
  if (platform_.write(name, text)) return Obstacle::none;
  return read(name).available ? Obstacle::full : Obstacle::blocked;
}

Sections SaveStorage::sections() {
  Sections all;
  const std::string prefix = name_of("");
  for (const std::string& name : platform_.names()) {
    const std::string section = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
    if (is_section_name(section)) all.push_back({section, read(name).text.value_or("")});
  }
  return all;
}

Obstacle SaveStorage::set_aside(const std::string& text) {
  const std::vector<std::string> taken = names_set_aside();
  if (std::ranges::any_of(taken, [&](const std::string& name) { return read(name).text == text; }))
    return Obstacle::none;
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    if (std::ranges::find(taken, slot_name(slot)) == taken.end()) return write(slot_name(slot), text);
  }
  return Obstacle::no_free_slot;
}

std::vector<std::string> SaveStorage::names_set_aside() {
  std::vector<std::string> names;
  for (int slot = 1; slot <= set_aside_slots; ++slot) {
    if (read(slot_name(slot)).text) names.push_back(slot_name(slot));
  }
  return names;
}

Obstacle SaveStorage::keep_restore_point(const std::string& file, bool precedes_undo) {
  const std::vector<RestorePoint> points = restore_points();
  const std::string number = std::to_string(points.empty() ? 1 : number_of(points.front()) + 1);
  const Obstacle obstacle =
      write(std::string(point_prefix) + number + (precedes_undo ? ".undo" : ".import"), file);
  for (std::size_t old = most_restore_points - 1; obstacle == Obstacle::none && old < points.size(); ++old)
    erase(points[old].name);
  return obstacle;
}

std::vector<SaveStorage::RestorePoint> SaveStorage::restore_points() {
  std::vector<RestorePoint> points;
  for (const std::string& name : platform_.names()) {
    if (!name.starts_with(point_prefix)) continue;
    const RestorePoint point{name, name.ends_with(".undo")};
    const auto is_older = [&](const RestorePoint& other) { return number_of(other) < number_of(point); };
    points.insert(std::ranges::find_if(points, is_older), point);
  }
  return points;
}

}  // namespace tippstube
