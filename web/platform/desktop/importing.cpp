#include "web/platform/desktop/importing.h"

#include <algorithm>

#include "core/profile/save_refusal.h"
#include "web/platform/desktop/files.h"
#include "web/text/saving.h"

namespace tippstube {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_exports = 12;
constexpr int longest_name = 44;

}  // namespace

Event file_to_import(const fs::path& path) {
  const auto bytes = read_file(path, max_save_bytes + 1);
  if (bytes) return event::File{*bytes};
  return event::Delivered{Delivery::unreadable_file, path.string()};
}

// Browsers and the desktop name their exports alike.
event::Exports newest_exports(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, std::string>> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with("tippstube-") && name.ends_with(".json"))
      found.emplace_back(entry->last_write_time(error), name);
  }
  std::ranges::sort(found, std::greater{});
  std::vector<std::string> names(std::min(found.size(), most_exports));
  for (std::size_t index = 0; index < names.size(); ++index) names[index] = found[index].second;
  return {folder.string(), names};
}

Panel exports_panel(const event::Exports& exports,
                    const std::function<void(const std::string& path)>& choose) {
  std::vector<ui::Button> files;
  for (const std::string& name : exports.names) {
    const std::string path = (fs::path(exports.folder) / name).string();
    files.push_back(
        {"file-" + std::to_string(files.size()), excerpt(name, longest_name), std::bind_front(choose, path)});
  }
  const ui::Content body = [files, folder = exports.folder](ui::Flow& flow) {
    flow.paragraph(flow.ui.say(files.empty() ? text::no_exports_in : text::exports_in, {folder}));
    for (const ui::Button& file : files) flow.buttons({file});
    flow.note(flow.ui.say(text::drop_a_file));
  };
  return {.title = text::import_save, .body = body, .first_focus = files.empty() ? "" : files.front().id};
}

}  // namespace tippstube
