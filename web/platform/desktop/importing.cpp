#include "web/platform/desktop/importing.h"

#include <algorithm>

#include "core/profile/save_refusal.h"
#include "web/platform/desktop/files.h"
#include "web/shell/shell.h"
#include "web/text/saving.h"

namespace tippstube {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_exports = 12;
constexpr int longest_name = 44;

// Browsers and the desktop name their exports alike.
std::vector<fs::path> newest_exports(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with("tippstube-") && path.extension() == ".json")
      found.emplace_back(entry->last_write_time(error), path);
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> paths(std::min(found.size(), most_exports));
  for (std::size_t index = 0; index < paths.size(); ++index) paths[index] = found[index].second;
  return paths;
}

}  // namespace

void import_file(Shell& shell, const fs::path& path) {
  const auto bytes = read_file(path, max_save_bytes + 1);
  if (bytes) return shell.file_received(*bytes);
  shell.delivered(Delivery::unreadable_file, path.string());
}

void offer_exports(Shell& shell, Mailbox& mailbox, const fs::path& folder) {
  std::vector<ui::Button> files;
  for (const fs::path& path : newest_exports(folder)) {
    files.push_back(
        {"file-" + std::to_string(files.size()), excerpt(path.filename().string(), longest_name),
         [&mailbox, path] { mailbox.post([path](Shell& chooser) { import_file(chooser, path); }); }});
  }
  const ui::Content body = [files, folder](ui::Flow& flow) {
    flow.paragraph(flow.ui.say(files.empty() ? text::no_exports_in : text::exports_in, {folder.string()}));
    for (const ui::Button& file : files) flow.buttons({file});
    flow.note(flow.ui.say(text::drop_a_file));
  };
  shell.open(
      {.title = text::import_save, .body = body, .first_focus = files.empty() ? "" : files.front().id});
}

}  // namespace tippstube
