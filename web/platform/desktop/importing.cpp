#include "web/platform/desktop/importing.h"

#include <algorithm>

#include "core/save/refusal.h"
#include "web/platform/desktop/files.h"

namespace tippstube {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_exports = 12;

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

}  // namespace tippstube
